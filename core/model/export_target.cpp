#include "core/model/export_target.h"

#include "core/base/text.h"

namespace undercroft {

std::span<const Parameter<ExportTarget>> ExportTarget::parameters()
{
    static const std::vector<Parameter<ExportTarget>> all{
        {{"path", Text::tr("File"), Text::tr("The file to write, relative to the layout.")},
         &ExportTarget::path},
        {{"format", Text::tr("Format"), Text::tr("The format, where the file's extension does not say.")},
         &ExportTarget::format},
        {{.name = "walls",
          .label = Text::tr("Walls"),
          .help = Text::tr("thin: a tile for each cell. thick: every wall is a whole tile."),
          .choices = {"thin", "thick"}},
         &ExportTarget::walls},
        {{"skin", Text::tr("Skin"), Text::tr("A skin file, to use your own tiles and scenes.")},
         &ExportTarget::skin},
        {{.name = "style",
          .label = Text::tr("Style"),
          .help = Text::tr("Draw pictures as the editor does, or as ink on white."),
          .choices = {"editor", "print"}},
         &ExportTarget::style},
        {{.name = "audience",
          .label = Text::tr("Audience"),
          .help = Text::tr("A players' map shows no secrets."),
          .choices = {"referee", "players"}},
         &ExportTarget::audience},
        {{"scale", Text::tr("Pixels a cell"), Text::tr("The size of a cell in a picture, in pixels."), 1,
          512},
         &ExportTarget::scale},
        {{.name = "paper",
          .label = Text::tr("Paper"),
          .help = Text::tr("The size of a printed page."),
          .choices = {"a4", "letter"}},
         &ExportTarget::paper},
    };
    return all;
}

} // namespace undercroft
