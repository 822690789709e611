#include "ui/panels/start/start_page.h"

#include "core/base/text.h"
#include "core/edit/wording.h"
#include "core/formats/layout_file.h"
#include "core/generate/gated_layout.h"
#include "core/generate/generate.h"
#include "core/model/limits.h"
#include "ui/controls/icons.h"
#include "ui/controls/inputs.h"
#include "ui/controls/labels.h"
#include "ui/document/recent_files.h"
#include "ui/panels/start/card_grid.h"
#include "ui/panels/start/map_card.h"

#include <QBoxLayout>
#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>

namespace undercroft {
namespace {

/// A larger map is previewed by one of this size, which is all that a card can show.
constexpr int largestPreviewSide = 160;
constexpr qint64 largestPreviewedFile = 1 << 20;
constexpr int mostRecentCards = 8;

Result<Layout> emptyDungeon(const Preset& preset, Size size, int subregions, Seed seed)
{
    return gatedLayout(layoutFromPreset(size, preset), subregions, seed);
}

QLayout* createBanner(QWidget* action)
{
    QLabel* title = titleLabel(QStringLiteral("Undercroft"));
    QFont font = title->font();
    font.setPixelSize(26);
    title->setFont(font);
    auto* banner = new QGridLayout;
    banner->setVerticalSpacing(2);
    banner->addWidget(title, 0, 0);
    banner->addWidget(
        quietLabel(StartPage::tr(
            "Pick a dungeon to start from. Every room in it can be redrawn, pinned or rolled again.")),
        1, 0);
    banner->addWidget(action, 0, 1, 2, 1, Qt::AlignRight | Qt::AlignVCenter);
    return banner;
}

} // namespace

StartPage::StartPage(const RecentFiles& recentFiles)
    : m_recentFiles(recentFiles),
      m_width(numberBox(16, maxSide)),
      m_height(numberBox(16, maxSide)),
      m_subregions(numberBox(0, 12)),
      m_problem(plainLabel()),
      m_presetGrid(new CardGrid),
      m_sampleGrid(new CardGrid),
      m_recentGrid(new CardGrid),
      m_sampleHeading(headingLabel(tr("Samples"))),
      m_recentHeading(headingLabel(tr("Recent files")))
{
    setObjectName("startPage");
    setFrameShape(NoFrame);
    setWidgetResizable(true);

    auto* browse = new QPushButton(icon("open"), tr("Open a File…"));
    browse->setObjectName("startOpen");
    connect(browse, &QPushButton::clicked, this, &StartPage::browseRequested);
    connect(&recentFiles, &RecentFiles::changed, this, &StartPage::reload);
    m_problem->setObjectName("startProblem");
    m_problem->setWordWrap(true);
    m_problem->hide();

    auto* content = new QWidget;
    content->setMaximumWidth(1200);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(22, 24, 22, 20);
    column->setSpacing(10);
    column->addLayout(createBanner(browse));
    column->addSpacing(10);
    column->addLayout(createChoices());
    column->addWidget(m_problem);
    column->addWidget(m_presetGrid);
    for (const auto& [heading, grid] :
         {std::pair(m_recentHeading, m_recentGrid), {m_sampleHeading, m_sampleGrid}}) {
        heading->setContentsMargins(0, 12, 0, 0);
        column->addWidget(heading);
        column->addWidget(grid);
    }
    column->addStretch();
    setAlignment(Qt::AlignHCenter);
    setWidget(content);
}

QLayout* StartPage::createChoices()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(headingLabel(tr("New dungeon")));
    row->addStretch();
    const auto addField = [&](const QString& text, QSpinBox* box, const char* name, int value) {
        QLabel* label = quietLabel(text);
        label->setBuddy(box);
        box->setObjectName(name);
        box->setValue(value);
        connect(box, &QSpinBox::valueChanged, this, &StartPage::previewPresets);
        row->addWidget(label);
        row->addWidget(box);
        row->addSpacing(8);
    };
    addField(tr("Width"), m_width, "startWidth", 64);
    addField(tr("Height"), m_height, "startHeight", 56);
    addField(tr("Gated subregions"), m_subregions, "startSubregions", 3);
    m_subregions->setSpecialValueText(tr("None"));
    m_subregions->setToolTip(
        tr("Areas that are locked off from one another, each holding a key that leads on."));

    auto* shuffle = new QPushButton(icon("reroll"), tr("Roll Again"));
    shuffle->setObjectName("startShuffle");
    connect(shuffle, &QPushButton::clicked, this, [this] {
        m_seed = freshSeed();
        previewPresets();
    });
    row->addWidget(shuffle);
    return row;
}

void StartPage::showEvent(QShowEvent* event)
{
    QScrollArea::showEvent(event);
    if (event->spontaneous())
        return;
    // A turn later: a window that is launched with a file shows this page only until then.
    QTimer::singleShot(0, this, &StartPage::reload);
}

void StartPage::hideEvent(QHideEvent* event)
{
    QScrollArea::hideEvent(event);
    if (event->spontaneous())
        return;
    // Pictures that are still being made would hold up the dungeon that was chosen.
    m_presets.clear();
    for (CardGrid* grid : {m_presetGrid, m_sampleGrid, m_recentGrid})
        grid->clear();
}

void StartPage::reload()
{
    if (!isVisible())
        return;
    m_seed = freshSeed();
    listPresets();
    listRecentFiles();
    listSamples();
}

void StartPage::listPresets()
{
    m_presetGrid->clear();
    m_presets.clear();
    for (const Preset& preset : allPresets(userPresetFolder())) {
        MapCard& card = m_presetGrid->add(capitalised(preset.name), preset.description, preset.description);
        card.setObjectName("preset." + preset.name);
        card.setIcon(icon("warning"));
        connect(&card, &MapCard::clicked, this, [this, preset] {
            const Result<Layout> empty = emptyDungeon(preset, chosenSize(), m_subregions->value(), m_seed);
            if (!empty)
                return report(empty.error());
            emit dungeonChosen(*empty, m_seed);
        });
        m_presets.emplace_back(preset, &card);
    }
    MapCard& blank =
        m_presetGrid->add(tr("Blank map"), tr("Solid rock, to draw in or fill a room at a time."),
                          tr("An empty layout of this size."));
    blank.setObjectName("blankMap");
    blank.setIcon(icon("add"));
    connect(&blank, &MapCard::clicked, this, [this] { emit layoutChosen(Layout(chosenSize())); });
    previewPresets();
}

void StartPage::previewPresets()
{
    m_problem->hide();
    const Size size{std::min(m_width->value(), largestPreviewSide),
                    std::min(m_height->value(), largestPreviewSide)};
    for (const auto& [preset, card] : m_presets) {
        const Result<Layout> empty = emptyDungeon(preset, size, m_subregions->value(), m_seed);
        if (!empty && size == chosenSize())
            report(empty.error());
        card->showMap([empty, seed = m_seed](const Progress& progress) {
            return empty
                .and_then([&](const Layout& layout) { return generate(layout, {.seed = seed}, progress); })
                .transform([](Outcome outcome) { return std::move(outcome.layout); });
        });
    }
}

void StartPage::listSamples()
{
    m_sampleGrid->clear();
    const QFileInfoList files = QDir(":/samples").entryInfoList({"*.dungeon.json"}, QDir::Files, QDir::Name);
    m_sampleHeading->setHidden(files.isEmpty());
    for (const QFileInfo& file : files) {
        const Result<Layout> sample = loadLayout(file.filePath());
        if (!sample) {
            report(sample.error());
            continue;
        }
        const QString& name = sample->settings().name;
        MapCard& card =
            m_sampleGrid->add(name.isEmpty() ? capitalised(layoutBaseName(file.filePath())) : name,
                              toText(sample->size()), tr("Opens a copy of this sample."));
        card.setObjectName("sample." + layoutBaseName(file.filePath()));
        card.showMap([map = *sample](const Progress&) { return map; });
        connect(&card, &MapCard::clicked, this, [this, map = *sample] { emit layoutChosen(map); });
    }
}

void StartPage::listRecentFiles()
{
    m_recentGrid->clear();
    const QStringList paths = m_recentFiles.paths().mid(0, mostRecentCards);
    m_recentHeading->setHidden(paths.isEmpty());
    m_recentGrid->setHidden(paths.isEmpty());
    for (const QString& path : paths) {
        const QFileInfo file(path);
        MapCard& card =
            m_recentGrid->add(layoutBaseName(file.filePath()), QDir::toNativeSeparators(file.path()),
                              QDir::toNativeSeparators(path));
        card.setObjectName("recent." + layoutBaseName(file.filePath()));
        card.setIcon(icon("new"));
        card.showMap([path](const Progress&) -> Result<Layout> {
            if (QFileInfo(path).size() > largestPreviewedFile)
                return cancellation();
            return loadLayout(path);
        });
        connect(&card, &MapCard::clicked, this, [this, path] { emit fileChosen(path); });
    }
}

Size StartPage::chosenSize() const
{
    return {m_width->value(), m_height->value()};
}

void StartPage::report(const Error& error)
{
    m_problem->setText(error.message);
    m_problem->show();
}

} // namespace undercroft
