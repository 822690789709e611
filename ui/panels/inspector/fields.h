#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

#include <optional>

/// The inspector's controls. Each shows a value, or that the selected records differ, and reports only what
/// the designer enters.
namespace undercroft {

/// The key that ends an entry.
bool isEnter(const QKeyEvent& event);

class TextField : public QLineEdit {
public:
    using Value = QString;
    TextField();
    void showValue(const std::optional<QString>& value);
    std::function<void(const QString&)> entered;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString m_shown;
};

/// Text of several lines. Enter or leaving it enters the text, and Shift+Enter begins a new line.
class ProseField : public QPlainTextEdit {
public:
    using Value = QString;
    ProseField();
    void showValue(const std::optional<QString>& value);
    std::function<void(const QString&)> entered;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void finish();
};

class ChoiceField : public QComboBox {
public:
    /// A choice's data, or for an editable field whatever was typed.
    using Value = QString;
    struct Choice {
        QString value;
        QString label;
    };

    explicit ChoiceField(const std::vector<Choice>& choices, bool editable = false);
    void showValue(const std::optional<QString>& value);
    std::function<void(const QString&)> entered;
};

class FlagField : public QCheckBox {
public:
    using Value = bool;
    FlagField();
    void showValue(std::optional<bool> value);
    std::function<void(bool)> entered;

protected:
    void nextCheckState() override
    {
        setCheckState(checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    }
};

class NumberField : public QSpinBox {
public:
    using Value = int;
    NumberField(int minimum, int maximum);
    void showValue(std::optional<int> value);
    std::function<void(int)> entered;

private:
    int m_minimum;
};

} // namespace undercroft
