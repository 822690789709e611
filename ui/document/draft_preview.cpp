#include "ui/document/draft_preview.h"

namespace undercroft {

DraftPreview::~DraftPreview()
{
    end();
}

void DraftPreview::show(Document& document, Document::Operation operation)
{
    auto work = [layout = document.layout(), operation = std::move(operation)](const Progress& progress) {
        return operation(layout, progress);
    };
    m_job.start(std::move(work),
                [this, target = QPointer(&document), revision = document.revision()](Result<Edited> draft) {
                    if (!target || target->revision() != revision)
                        return;
                    if (!draft) {
                        takeDown();
                        emit refused(draft.error());
                        return;
                    }
                    m_shownOn = target;
                    target->preview(draft->layout);
                    emit shown(draft->layout, draft->notes);
                });
}

void DraftPreview::end()
{
    m_job.cancel();
    takeDown();
}

void DraftPreview::takeDown()
{
    if (Document* document = std::exchange(m_shownOn, nullptr))
        document->endPreview();
}

} // namespace undercroft
