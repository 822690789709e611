#pragma once

#include "core/edit/clip.h"
#include "ui/tools/edit_tool.h"

namespace undercroft {

class ToolHost;

/// Holds a prefab, or what is being pasted, under the pointer, and puts it down at a click.
class StampTool : public EditTool {
    Q_OBJECT

public:
    using EditTool::EditTool;

    /// It stays in hand, to be stamped again.
    void holdPrefab(const QString& name, Clip clip);
    /// The tool finishes when that is put down.
    void holdPasted(Clip clip);
    bool isHolding() const { return held().clip != nullptr; }
    /// Flips or turns what it holds.
    void orient(Orientation further);

    QStringList hints() const override;
    QList<QWidget*> createOptions() override;
    void activated() override;
    bool keyPress(QKeyEvent& event) override;
    bool claimsKey(const QKeyEvent& event) const override;

signals:
    /// It was chosen with nothing in hand.
    void prefabWanted();

protected:
    Drag dragFrom(const Pointer& start) const override;
    void pressed(const Pointer& pointer) override;
    void applied(const Pointer& pointer) override;

private:
    struct Held {
        std::shared_ptr<const Clip> clip;
        QString stepName;
        Orientation orientation;
        CellSet ghost; ///< Its floor as it is turned, from 0,0.
    };

    const Held& held() const { return m_pasted.clip ? m_pasted : m_prefab; }
    void putAway();

    Held m_prefab;
    Held m_pasted;
};

inline const QString stampToolId = QStringLiteral("stamp");
StampTool& stampToolOf(const ToolHost& tools);

} // namespace undercroft
