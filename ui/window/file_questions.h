#pragma once

#include <QStringList>

class QWidget;

/// What the user is asked when work could be lost. `title` names the layout.
namespace undercroft {

enum class ClosingAnswer { Save, Discard, Cancel };
ClosingAnswer askBeforeClosing(QWidget* window, const QString& title);

/// Saving would write over what another program has written.
enum class ConflictAnswer { SaveAs, Replace, Cancel };
ConflictAnswer askBeforeSavingOver(QWidget* window, const QString& title);

/// The file has changed, and so has the layout here.
bool askToReload(QWidget* window, const QString& title);

/// The file cannot be opened for `fault`, but can with those `repairs`.
bool askToRepair(QWidget* window, const QString& fault, const QStringList& repairs);

enum class RecoveryAnswer { Recover, Discard, Later };
RecoveryAnswer askToRecover(QWidget* window, const QStringList& copies);

} // namespace undercroft
