#pragma once

#include "core/edit/scatter_film.h"
#include "ui/tools/tool.h"

#include <QTimer>

namespace undercroft {

/// Takes over the canvas to show a scatter part, round by round. Its end, or a skip, is one undo step.
class ScatterPlayer : public Tool {
    Q_OBJECT

public:
    ScatterPlayer(Workspace& workspace, std::optional<SubregionId> subregion, Seed seed);

    QStringList hints() const override;
    Qt::CursorShape cursor() const override { return m_film ? Qt::ArrowCursor : Qt::BusyCursor; }
    QList<QWidget*> createOptions() override;
    void activated() override;
    void deactivated() override;
    bool keyPress(QKeyEvent& event) override;
    void paint(QPainter& painter, Rect visible, double cellPixels) override;

private:
    void togglePlaying();
    void step();
    void advance();
    void skip();

    std::optional<SubregionId> m_subregion;
    Seed m_seed;
    Job m_recording;
    std::optional<ScatterFilm> m_film;
    QTimer m_clock;
    int m_round = 0;
};

} // namespace undercroft
