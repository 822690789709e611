#pragma once

#include <QString>

class QFont;
class QLabel;

/// Text on screen. Qt reads markup in labels, tooltips and captions; with these a designer's text stays text.
namespace undercroft {

QLabel* plainLabel(const QString& text = {});
/// Dimmed, as beside a field.
QLabel* quietLabel(const QString& text = {});
/// The same for a line that takes what width there is, and ends in "…" where that is too little.
QLabel* elidedLabel();
/// Heavier, as the name of a tool or a panel.
QLabel* titleLabel(const QString& text);
/// Small capitals, as above a section.
QLabel* headingLabel(const QString& text = {});
QFont titleFont(QFont font);

/// For a tooltip, which Qt would otherwise read as HTML.
QString plainTip(const QString& text);
/// For a menu, tab or button, where "&" marks a key.
QString plainCaption(QString text);

} // namespace undercroft
