#include "ui/file_choice.h"

#include "core/base/translation.h"
#include "ui/awaited.h"
#include "ui/machine.h"
#include "ui/widgets/file_browser.h"

#include <QDirIterator>
#include <QFileDialog>

namespace jobfit::ui {
namespace {

/// A file server is asked for a listing even where it is not for a folder's attributes.
bool answersAtOnce(const QString& folder) {
    return endsAtOnce([folder] {
        for (const QString& path : {folder, QDir::homePath()})
            static_cast<void>(QDirIterator(path).hasNext());
    });
}

QStringList fromQtsDialog(QWidget* window, const FileQuestion& question) {
    constexpr std::array modes{QFileDialog::ExistingFile, QFileDialog::ExistingFiles, QFileDialog::AnyFile,
                               QFileDialog::Directory};
    QFileDialog dialog(window, question.title, question.folder,
                       question.filter.isEmpty() ? QString() : question.filter + ";;" + Tr::tr("All files (*)"));
    dialog.setFileMode(modes.at(question.kind));
    dialog.setOption(QFileDialog::ShowDirsOnly, question.kind == FileQuestion::Folder);
    if (question.kind == FileQuestion::Save) {
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        // Set on the dialog, so that it asks about overwriting the name with its suffix.
        dialog.setDefaultSuffix(QFileInfo(question.name).suffix());
        dialog.selectFile(question.name);
    }
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
}

} // namespace

QStringList chooseFiles(QWidget* window, FileQuestion question) {
    if (question.folder.isEmpty())
        question.folder = QDir::currentPath();
    if (!isOnCluster() && answersAtOnce(question.folder))
        return fromQtsDialog(window, question);
    FileBrowser browser(question, window);
    return browser.exec() == QDialog::Accepted ? browser.chosen() : QStringList();
}

} // namespace jobfit::ui
