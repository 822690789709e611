#include "core/base/text.h"
#include "core/edit/change.h"
#include "ui/controls/labels.h"
#include "ui/dialogs/resize_dialog.h"
#include "ui/panels/inspector/fields.h"
#include "ui/panels/inspector/section.h"
#include "ui/panels/inspector/sections.h"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace undercroft {
namespace {

class LayoutSection : public Section {
public:
    explicit LayoutSection(Workspace& workspace) : Section(workspace)
    {
        m_name->setObjectName(QStringLiteral("name"));
        m_name->entered = [this](const QString& name) {
            change(Text::tr("Rename layout"), [name](LayoutSettings& settings) { settings.name = name; });
        };
        m_size->setToolTip(Text::tr("Resize the map."));
        connect(m_size, &QPushButton::clicked, this, [this] { askToResize(*document(), this); });
        m_thinWalls->setObjectName(QStringLiteral("thinWalls"));
        m_thinWalls->setToolTip(
            Text::tr("Turn this off if your game's walls are whole tiles: every tool then "
                     "keeps rooms from touching, except at a passage."));
        m_thinWalls->entered = [this](bool allowed) {
            change(Text::tr("Change thin walls"),
                   [allowed](LayoutSettings& settings) { settings.thinWalls = allowed; });
        };
        m_seed->setTextInteractionFlags(Qt::TextSelectableByMouse);
        addRow(Text::tr("Name"), m_name);
        addRow(Text::tr("Size"), m_size);
        addRow(Text::tr("Thin walls"), m_thinWalls);
        addRow(Text::tr("Seed"), m_seed);
    }

private:
    void change(const QString& name, const std::function<void(LayoutSettings&)>& edit)
    {
        commit(name, [edit](const Layout& before, const Selection&) { return changeSettings(before, edit); });
    }

    Reader reader() override
    {
        return [this](const Layout& shown, const Selection& selection) {
            return [this, shown, wanted = selection.empty()] { return wanted ? fill(shown) : QString(); };
        };
    }

    QString fill(const Layout& shown)
    {
        const std::optional<Seed> seed = shown.settings().seed;
        m_name->showValue(shown.settings().name);
        m_size->setText(filled(Text::tr("%1 × %2…"), shown.size().width, shown.size().height));
        m_thinWalls->showValue(shown.settings().thinWalls);
        m_seed->setText(toText(std::uint32_t(seed.value_or(Seed{}))));
        rows().setRowVisible(m_seed, seed.has_value());
        return Text::tr("Layout");
    }

    TextField* m_name = new TextField;
    QPushButton* m_size = new QPushButton;
    FlagField* m_thinWalls = new FlagField;
    QLabel* m_seed = plainLabel();
};

} // namespace

Section* createLayoutSection(Workspace& workspace)
{
    return new LayoutSection(workspace);
}

} // namespace undercroft
