#pragma once

#include "core/formats/presets.h"

#include <QScrollArea>

class QLabel;
class QSpinBox;

namespace undercroft {

class CardGrid;
class MapCard;
class RecentFiles;

/// What the window shows with no file open: presets, a blank map, samples and recent files, each one click
/// away. It does no work until it is shown.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    explicit StartPage(const RecentFiles& recentFiles);

signals:
    /// Generating `empty` with the seed gives the dungeon that was on the card.
    void dungeonChosen(const undercroft::Layout& empty, undercroft::Seed seed);
    void layoutChosen(const undercroft::Layout& layout);
    void fileChosen(const QString& path);
    void browseRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* createChoices();
    void reload();
    void listPresets();
    void listSamples();
    void listRecentFiles();
    void previewPresets();
    Size chosenSize() const;
    void report(const Error& error);

    const RecentFiles& m_recentFiles;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_subregions;
    QLabel* m_problem;
    CardGrid* m_presetGrid;
    CardGrid* m_sampleGrid;
    CardGrid* m_recentGrid;
    QLabel* m_sampleHeading;
    QLabel* m_recentHeading;
    std::vector<std::pair<Preset, MapCard*>> m_presets;
    Seed m_seed{};
};

} // namespace undercroft
