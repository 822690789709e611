#pragma once

#include "core/model/layout.h"
#include "ui/document/job.h"

#include <QAbstractButton>

namespace undercroft {

/// A button that shows a map, with a title and a few words beside it.
class MapCard : public QAbstractButton {
    Q_OBJECT

public:
    /// Runs on another thread.
    using Source = std::function<Result<Layout>(const Progress&)>;

    MapCard(const QString& title, const QString& detail, const QString& tip);

    /// Replaces the picture in the background. Without one, or if the source fails, the card shows its icon.
    void showMap(Source source);
    const QImage& picture() const { return m_picture; }
    bool isLoading() const { return m_job.isRunning(); }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QString m_title;
    QString m_detail;
    Source m_source;
    QImage m_picture;
    Job m_job;
};

} // namespace undercroft
