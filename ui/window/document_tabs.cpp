#include "ui/window/document_tabs.h"

#include "ui/canvas/canvas.h"
#include "ui/controls/labels.h"

#include <QDir>
#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

namespace undercroft {

DocumentTabs::DocumentTabs(Workspace& workspace, QWidget* optionsBar)
    : m_workspace(workspace), m_bar(new QTabBar), m_optionsBar(optionsBar), m_pages(new QStackedWidget)
{
    m_bar->setObjectName(QStringLiteral("documentTabs"));
    m_bar->setAutoHide(true);
    m_bar->setExpanding(false);
    m_bar->setMovable(true);
    m_bar->setTabsClosable(true);
    m_bar->setFocusPolicy(Qt::NoFocus);
    m_pages->addWidget(new QWidget);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_bar);
    column->addWidget(optionsBar);
    column->addWidget(m_pages, 1);
    optionsBar->hide();

    connect(m_bar, &QTabBar::currentChanged, this, &DocumentTabs::showTab);
    connect(m_bar, &QTabBar::tabCloseRequested, this,
            [this](int index) { emit closeRequested(*m_tabs[index].document); });
    connect(m_bar, &QTabBar::tabMoved, this, [this](int from, int to) {
        Tab moved = std::move(m_tabs[from]);
        m_tabs.erase(m_tabs.begin() + from);
        m_tabs.insert(m_tabs.begin() + to, std::move(moved));
        showTab(m_bar->currentIndex());
    });
}

DocumentTabs::~DocumentTabs() = default;

void DocumentTabs::setStartPage(QWidget* page)
{
    delete m_pages->widget(0);
    m_pages->insertWidget(0, page);
    showTab(m_bar->currentIndex());
}

QList<Document*> DocumentTabs::documents() const
{
    QList<Document*> all;
    for (const Tab& tab : m_tabs)
        all << tab.document.get();
    return all;
}

int DocumentTabs::indexOf(const Document& document) const
{
    return int(documents().indexOf(&document));
}

Document& DocumentTabs::add(std::unique_ptr<Document> document)
{
    Document& added = *document;
    Canvas& canvas = *m_tabs.emplace_back(Tab{std::move(document), std::make_unique<Canvas>(added)}).canvas;
    m_pages->addWidget(&canvas);
    emit m_workspace.opened(added, canvas);
    m_bar->setCurrentIndex(m_bar->addTab({}));
    connect(&added, &Document::statusChanged, this, [this, &added] { relabel(added); });
    relabel(added);
    return added;
}

void DocumentTabs::bringToFront(const Document& document)
{
    m_bar->setCurrentIndex(indexOf(document));
}

void DocumentTabs::cycle(int steps)
{
    m_bar->setCurrentIndex((m_bar->currentIndex() + steps + m_bar->count()) % m_bar->count());
}

void DocumentTabs::remove(const Document& document)
{
    const int index = indexOf(document);
    // It lives until the workspace has moved on.
    const Tab leaving = std::move(m_tabs[index]);
    m_tabs.erase(m_tabs.begin() + index);
    m_bar->removeTab(index);
    showTab(m_bar->currentIndex());
}

void DocumentTabs::showTab(int index)
{
    m_optionsBar->setVisible(index >= 0);
    if (index < 0) {
        m_pages->setCurrentIndex(0);
        return m_workspace.setCurrent(nullptr, nullptr);
    }
    const Tab& tab = m_tabs[index];
    // First, so that a field still being typed in commits to the document that it shows.
    m_pages->setFocus();
    m_workspace.setCurrent(tab.document.get(), tab.canvas.get());
    m_pages->setCurrentWidget(tab.canvas.get());
    tab.canvas->setFocus();
}

void DocumentTabs::relabel(const Document& document)
{
    const int index = indexOf(document);
    m_bar->setTabText(index, plainCaption(document.title()) + (document.isModified() ? "*" : ""));
    m_bar->setTabToolTip(index,
                         plainTip(document.path().isEmpty() ? tr("Not saved yet")
                                                            : QDir::toNativeSeparators(document.path())));
}

} // namespace undercroft
