#include "core/edit/change.h"
#include "ui/panels/inspector/record_section.h"
#include "ui/panels/inspector/sections.h"

#include <QColorDialog>
#include <QToolButton>

namespace undercroft {
namespace {

/// A swatch for each usual colour, and a button for any other.
class ColourField : public QWidget {
public:
    using Value = Colour;

    ColourField()
    {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(0);
        for (const Colour colour : subregionColours) {
            QToolButton* swatch = addButton([this, colour] { entered(colour); });
            swatch->setIcon(swatchIcon(colour));
            swatch->setCheckable(true);
            swatch->setAccessibleName(QColor(QRgb(colour)).name());
            m_swatches.push_back(swatch);
        }
        QToolButton* other = addButton([this] {
            if (const QColor chosen = QColorDialog::getColor(QRgb(m_shown), this); chosen.isValid())
                entered(Colour{chosen.rgb() & RGB_MASK});
        });
        other->setText(QStringLiteral("…"));
        other->setToolTip(Text::tr("Another colour"));
        row->addStretch();
    }

    void showValue(std::optional<Colour> colour)
    {
        m_shown = colour.value_or(m_shown);
        for (std::size_t index = 0; index < m_swatches.size(); ++index)
            m_swatches[index]->setChecked(colour == subregionColours[index]);
    }

    std::function<void(Colour)> entered;

private:
    static QIcon swatchIcon(Colour colour)
    {
        QPixmap swatch(32, 32);
        swatch.fill(QRgb(colour));
        return swatch;
    }

    QToolButton* addButton(const std::function<void()>& clicked)
    {
        auto* button = new QToolButton;
        button->setFixedSize(19, 19);
        button->setIconSize({12, 12});
        button->setStyleSheet(QStringLiteral("padding: 0; border-radius: 3px"));
        connect(button, &QToolButton::clicked, this, clicked);
        layout()->addWidget(button);
        return button;
    }

    std::vector<QToolButton*> m_swatches;
    Colour m_shown{};
};

} // namespace

Section* createSubregionSection(Workspace& workspace)
{
    using SubregionSection = RecordSection<Subregion>;
    auto* section =
        new SubregionSection(workspace, changeSubregions, Text::tr("Subregion"), Text::tr("%1 subregions"));
    section->add("name", Text::tr("Name"), &Subregion::name);
    section->add("colour", Text::tr("Colour"), new ColourField, &Subregion::shownColour,
                 [](Subregion& subregion, Colour colour) { subregion.colour = colour; });
    section->addName("id", Text::tr("Id"), &Subregion::id, SubregionSection::single);
    return section;
}

} // namespace undercroft
