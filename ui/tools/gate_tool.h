#pragma once

#include "ui/tools/gate_arrows.h"
#include "ui/tools/tool.h"

namespace undercroft {

/// Declares gates by a drag from one subregion to another, shows them as arrows, and edits the chosen one.
class GateTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    QStringList hints() const override;
    Qt::CursorShape cursor() const override { return m_hovered ? Qt::PointingHandCursor : Qt::CrossCursor; }
    QList<QWidget*> createOptions() override;
    bool cancel() override { return std::exchange(m_dragFrom, std::nullopt).has_value(); }
    void activated() override { findArrows(); }
    void layoutChanged() override { findArrows(); }
    void deactivated() override;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void leave() override;
    bool keyPress(QKeyEvent& event) override;
    bool claimsKey(const QKeyEvent& event) const override;
    void paint(QPainter& painter, Rect visible, double cellPixels) override;

signals:
    /// Another gate is chosen, or the chosen one has changed.
    void choiceChanged();

private:
    using Ends = std::pair<SubregionId, SubregionId>;

    void findArrows();
    const Gate* chosen() const;
    void choose(std::optional<Ends> ends);
    /// Applies to the chosen gate, or else to the next that is declared.
    void change(const QString& name, const std::function<void(Gate&)>& edit);
    void removeChosen();
    Result<Edited> declared(const SubregionId& from, const SubregionId& to) const;

    std::vector<GateArrow> m_arrows;
    std::optional<Ends> m_chosen;
    std::optional<Ends> m_hovered;
    std::optional<SubregionId> m_dragFrom;
    std::optional<QPointF> m_pointer;
    Gate m_next;
};

} // namespace undercroft
