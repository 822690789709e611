#include "ui/controls/labels.h"

#include <QLabel>
#include <QStylePainter>

namespace undercroft {
namespace {

class ElidedLabel : public QLabel {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QString shown = fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width());
        QStylePainter(this).drawItemText(contentsRect(), int(alignment()), palette(), isEnabled(), shown,
                                         QPalette::PlaceholderText);
    }
};

} // namespace

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* quietLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* elidedLabel()
{
    auto* label = new ElidedLabel;
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QLabel* titleLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setFont(titleFont(label->font()));
    return label;
}

QLabel* headingLabel(const QString& text)
{
    QLabel* label = quietLabel(text);
    QFont font = titleFont(label->font());
    font.setCapitalization(QFont::AllUppercase);
    font.setPointSizeF(font.pointSizeF() * 0.85);
    label->setFont(font);
    return label;
}

QFont titleFont(QFont font)
{
    font.setWeight(QFont::DemiBold);
    return font;
}

QString plainTip(const QString& text)
{
    return QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

QString plainCaption(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

} // namespace undercroft
