#include "ui/panels/generation/variations_panel.h"

#include "core/base/text.h"
#include "ui/canvas/canvas.h"
#include "ui/controls/icons.h"
#include "ui/controls/labels.h"
#include "ui/controls/picture_button.h"
#include "ui/render/thumbnail.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace undercroft {

namespace {

constexpr int candidateCount = 7;
constexpr int triesPerCandidate = 4;
/// Above this many cells, candidates cost enough to wait until they are asked for.
constexpr int largestUnaskedSubject = 256 * 256;

QString variationStepName()
{
    return VariationsPanel::tr("Take variation");
}

Result<QImage> pictureOfVariation(const Layout& base, const VariationSubject& subject, Seed seed, QSize size,
                                  const MapStyle& style, const Progress& progress)
{
    return vary(base, subject, seed, progress).transform([&](const Outcome& varied) {
        const Rect area = subject.bounds(base) | subject.bounds(varied.layout);
        if (!subject.room)
            return thumbnail(varied.layout, area.grown(1), size, style);
        // Among its neighbours, and so small, a room's outline would not be told from theirs.
        Layout alone(base.size());
        alone.add(*varied.layout.rooms().get(*subject.room));
        return thumbnail(alone, area.grown(1), size, style);
    });
}

} // namespace

VariationsPanel::VariationsPanel(Workspace& workspace)
    : Panel(workspace),
      m_title(quietLabel()),
      m_anyShape(new QCheckBox(tr("Any shape"))),
      m_more(new QPushButton(icon("reroll"), tr("More")))
{
    m_title->setObjectName("variations.title");
    m_title->setWordWrap(true);
    m_title->setAlignment(Qt::AlignTop);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_anyShape->setObjectName("variations.anyShape");
    m_more->setObjectName("variations.more");
    m_more->setToolTip(tr("Make new candidates."));
    auto* controls = new QWidget;
    controls->setFixedWidth(fontMetrics().averageCharWidth() * 20);
    auto* column = new QVBoxLayout(controls);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_title, 1);
    column->addWidget(m_anyShape);
    column->addWidget(m_more);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 0, 12, 6);
    row->addWidget(controls);
    for (int index = 0; index < candidateCount; ++index)
        row->addWidget(addCandidate(), 1);

    m_pause.setSingleShot(true);
    m_pause.setInterval(120);
    connect(&m_pause, &QTimer::timeout, this, &VariationsPanel::roll);
    connect(m_more, &QPushButton::clicked, this, &VariationsPanel::roll);
    connect(m_anyShape, &QCheckBox::toggled, this, &VariationsPanel::roll);
    reset();
}

PictureButton* VariationsPanel::addCandidate()
{
    const std::size_t index = m_candidates.size();
    auto* button = new PictureButton;
    button->setObjectName(QStringLiteral("variation%1").arg(index + 1));
    button->setAccessibleName(tr("Variation %1").arg(index + 1));
    button->setCheckable(true);
    m_candidates.push_back({button});

    connect(button, &PictureButton::pointedAt, this, [this, index] {
        if (m_subject)
            m_preview.show(*document(), taking(m_candidates[index].seed));
    });
    connect(button, &PictureButton::left, &m_preview, &DraftPreview::end);
    connect(button, &PictureButton::clicked, this, [this, button, index] {
        for (const Candidate& candidate : m_candidates)
            candidate.button->setChecked(candidate.button == button);
        m_taking = true;
        document()->run(variationStepName(), taking(m_candidates[index].seed));
    });
    return button;
}

void VariationsPanel::setShown(bool shown)
{
    if (std::exchange(m_shown, shown) != shown)
        reset();
}

void VariationsPanel::layoutChanged(const Diff&)
{
    // Taking a candidate leaves the others good, since each replaces the same part of the same layout.
    const History& history = document()->history();
    const bool wasTaken = std::exchange(m_taking, false) && history.current().name == variationStepName();
    if (!wasTaken)
        reset();
}

void VariationsPanel::reset()
{
    m_pause.stop();
    m_maker.cancel();
    m_preview.end();
    m_subject.reset();
    m_base = Layout();
    for (const Candidate& candidate : m_candidates) {
        // Disabled while it has the focus, a button would hand that to the next candidate.
        if (candidate.button->hasFocus() && canvas())
            canvas()->setFocus();
        candidate.button->setPicture({});
        candidate.button->setChecked(false);
        candidate.button->setEnabled(false);
    }
    if (!m_shown || !document())
        return;

    const Layout& current = document()->layout();
    const Result<VariationSubject> subject = VariationSubject::of(current, document()->selection());
    m_more->setEnabled(subject.has_value());
    m_anyShape->setVisible(subject && subject->room);
    m_title->setText(subject ? subject->title(current) : subject.error().message);
    if (!subject)
        return;
    m_subject = *subject;
    if (subject->bounds(current).size().area() <= largestUnaskedSubject)
        m_pause.start();
    else
        m_title->setText(filled(tr("%1 is large: click More."), subject->title(current)));
}

void VariationsPanel::roll()
{
    reset();
    m_pause.stop();
    if (!m_subject)
        return;
    m_subject->anyShape = m_anyShape->isChecked();
    m_base = document()->layout();
    m_title->setText(m_subject->title(m_base));
    makeCandidate(0, triesPerCandidate);
}

// One after another, so that they appear as they come and only one is in memory.
void VariationsPanel::makeCandidate(std::size_t index, int triesLeft)
{
    if (index == m_candidates.size())
        return;
    const Seed seed{m_nextSeed++};
    auto work = [base = m_base, subject = *m_subject, seed, size = m_candidates[index].button->pictureSize(),
                 style = MapStyle::matching(palette())](const Progress& progress) {
        return pictureOfVariation(base, subject, seed, size, style, progress);
    };
    m_maker.start(std::move(work), [this, index, triesLeft, seed](Result<QImage> picture) {
        if (picture) {
            m_candidates[index].seed = seed;
            m_candidates[index].button->setPicture(std::move(*picture));
            m_candidates[index].button->setEnabled(true);
            makeCandidate(index + 1, triesPerCandidate);
        } else if (triesLeft > 1) {
            makeCandidate(index, triesLeft - 1);
        } else {
            m_title->setText(picture.error().message);
        }
    });
}

Document::Operation VariationsPanel::taking(Seed seed) const
{
    return [base = m_base, subject = *m_subject, seed](const Layout&, const Progress& progress) {
        return vary(base, subject, seed, progress);
    };
}

} // namespace undercroft
