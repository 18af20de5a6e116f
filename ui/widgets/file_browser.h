#pragma once

#include "ui/file_choice.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QLineEdit;
class QListWidget;

namespace jobfit::ui {

/// A file dialog that looks at the disk only in the background. While one place does not answer, another can be typed.
class FileBrowser : public QDialog {
    Q_OBJECT

public:
    FileBrowser(FileQuestion question, QWidget* parent);

    [[nodiscard]] const QStringList& chosen() const { return m_chosen; }

private:
    /// Drops the answer if something else has been asked by then.
    template <class Work, class Take>
    void askDisk(Work work, Take take);
    void showFolder(const QString& folder);
    void nameSelection();
    void act();
    void take(const QString& name);

    FileQuestion m_question;
    QLabel* m_folder;
    QListWidget* m_entries;
    QLineEdit* m_name;
    QLabel* m_status;
    /// As offered or typed, and not as a selected file has replaced it.
    QString m_ownName;
    QTimer m_slowness;
    int m_questionsAsked = 0;
    QStringList m_chosen;
};

} // namespace jobfit::ui
