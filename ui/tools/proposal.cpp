#include "ui/tools/proposal.h"

#include "core/base/text.h"
#include "ui/document/document.h"

namespace undercroft {

bool Proposal::applyTo(Document& document) const
{
    if (!edit)
        return false;
    if (!heavy)
        return document.apply(name, edit(document.layout()));
    document.run(name, [slow = edit](const Layout& layout, const Progress&) { return slow(layout); });
    return true;
}

QString sizeCaption(Size size)
{
    return filled(QStringLiteral("%1 × %2"), size.width, size.height);
}

} // namespace undercroft
