#pragma once

class QWidget;

/// Each says what would be cut before anything is, and makes one undo step if the user agrees.
namespace undercroft {

class Document;

/// To a size, from an anchor.
void askToResize(Document& document, QWidget* parent);
/// To the content.
void askToCrop(Document& document, QWidget* parent);

} // namespace undercroft
