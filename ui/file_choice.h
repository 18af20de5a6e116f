#pragma once

#include <QStringList>

class QWidget;

namespace jobfit::ui {

struct FileQuestion {
    enum Kind { Open, OpenMany, Save, Folder };

    Kind kind;
    QString title;
    /// As Qt's dialog takes it. All files can be chosen too.
    QString filter{};
    /// If empty, the current one.
    QString folder{};
    /// The name to save under. One that is typed without a suffix gets this one's.
    QString name{};
};

/// Full paths; none if the user cancels. Qt's dialog looks at the disk in the window's thread, so on a cluster, or
/// where the disk is slow, a FileBrowser asks instead.
QStringList chooseFiles(QWidget* window, FileQuestion question);

inline QString chooseFile(QWidget* window, const FileQuestion& question) {
    return chooseFiles(window, question).value(0);
}

} // namespace jobfit::ui
