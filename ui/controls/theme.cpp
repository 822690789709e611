#include "ui/controls/theme.h"

#include "ui/controls/icons.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QProxyStyle>
#include <QSettings>

namespace undercroft {
namespace {

constexpr auto lightThemeKey = "lightTheme";

struct RoleColours {
    QPalette::ColorRole role;
    QRgb dark;
    QRgb light;
};

constexpr std::array roleColours{
    RoleColours{QPalette::Window, 0x262a33, 0xeef0f3},
    RoleColours{QPalette::Base, 0x1c1f27, 0xffffff},
    RoleColours{QPalette::AlternateBase, 0x2e323d, 0xe3e6eb},
    RoleColours{QPalette::Button, 0x333844, 0xdce0e6},
    RoleColours{QPalette::Midlight, 0x3f4553, 0xcfd4dc},
    RoleColours{QPalette::Mid, 0x474d5b, 0xbfc5cf},
    RoleColours{QPalette::Light, 0x262a33, 0xffffff},
    RoleColours{QPalette::Dark, 0x697180, 0x959dab},
    RoleColours{QPalette::Shadow, 0x111318, 0x6b7280},
    RoleColours{QPalette::WindowText, 0xd8dce4, 0x22262e},
    RoleColours{QPalette::Text, 0xd8dce4, 0x22262e},
    RoleColours{QPalette::ButtonText, 0xd8dce4, 0x22262e},
    RoleColours{QPalette::PlaceholderText, 0x939baa, 0x626b7a},
    RoleColours{QPalette::Highlight, 0x3b7bd8, 0x2f6fd0},
    RoleColours{QPalette::HighlightedText, 0xffffff, 0xffffff},
    RoleColours{QPalette::Link, 0x72acf5, 0x1f5cb8},
    RoleColours{QPalette::ToolTipBase, 0x1c1f27, 0xffffff},
    RoleColours{QPalette::ToolTipText, 0xd8dce4, 0x22262e},
};

QPalette paletteOf(Theme theme)
{
    QPalette palette;
    for (const auto& [role, dark, light] : roleColours)
        palette.setColor(role, QColor(theme == Theme::Dark ? dark : light));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::PlaceholderText})
        palette.setColor(QPalette::Disabled, role, palette.color(QPalette::Dark));
    return palette;
}

/// Fusion, with a clear button that matches the other icons. Qt would search the desktop's icon themes for
/// one.
class EditorStyle : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        return which == SP_LineEditClearButton ? icon(QStringLiteral("close"))
                                               : QProxyStyle::standardIcon(which, option, widget);
    }
};

/// Leaves no style sheet: widgets take up a new palette only while no sheet holds on to the old one.
void applyPalette(Theme theme)
{
    qApp->setStyleSheet({});
    QApplication::setPalette(paletteOf(theme));
}

} // namespace

Theme currentTheme()
{
    return QApplication::palette().window().color().lightnessF() > 0.5 ? Theme::Light : Theme::Dark;
}

void chooseTheme(Theme theme)
{
    QSettings().setValue(lightThemeKey, theme == Theme::Light);
    applyPalette(theme);
    applyStyleSheet();
}

void applyChosenTheme()
{
    QApplication::setStyle(new EditorStyle);
    QFont font = QApplication::font();
    font.setFamilies({QStringLiteral("Inter"), font.families().constLast()});
    QApplication::setFont(font);
    applyPalette(QSettings().value(lightThemeKey).toBool() ? Theme::Light : Theme::Dark);
}

void applyStyleSheet()
{
    if (QFile sheet(QStringLiteral(":/theme/editor.qss")); sheet.open(QIODevice::ReadOnly))
        qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()));
}

} // namespace undercroft
