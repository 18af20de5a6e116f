#include "ui/widgets/file_browser.h"

#include "core/base/folder_size.h"
#include "core/base/translation.h"
#include "ui/background.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/question.h"

#include <QDialogButtonBox>
#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QVBoxLayout>

namespace jobfit::ui {
namespace {

constexpr qsizetype mostEntries = 5000;
constexpr QLatin1String parentEntry("../");

/// Folders come first, and end in a slash. Hidden ones, such as the caches of models, come last.
Result<QStringList> entriesOf(const QString& folder, bool withFiles) {
    if (!QFileInfo(folder).isDir() || !QFileInfo(folder).isReadable())
        return failure({Tr::tr("This folder cannot be read."), folder});
    QStringList names;
    QDirIterator entries(folder, (withFiles ? QDir::AllEntries : QDir::Dirs) | QDir::Hidden | QDir::NoDotAndDotDot);
    while (entries.hasNext() && names.size() < mostEntries) {
        const QFileInfo entry = entries.nextFileInfo();
        names << (entry.isDir() ? entry.fileName() + '/' : entry.fileName());
    }
    names.sort(Qt::CaseInsensitive);
    std::ranges::stable_partition(names, [](const QString& name) { return name.endsWith('/'); });
    std::ranges::stable_partition(names, [](const QString& name) { return !name.startsWith('.'); });
    return names;
}

struct Found {
    QString path;
    bool isFolder = false;
    bool exists = false;
    bool hasFolder = false;
};

Found lookAt(QString path, const QString& usualSuffix) {
    const bool isFolder = QFileInfo(path).isDir();
    if (!isFolder && !usualSuffix.isEmpty() && !path.endsWith('/') && QFileInfo(path).suffix().isEmpty())
        path += '.' + usualSuffix;
    return {path, isFolder, QFileInfo::exists(path), QFileInfo(path).dir().exists()};
}

} // namespace

FileBrowser::FileBrowser(FileQuestion question, QWidget* parent)
    : QDialog(parent), m_question(std::move(question)), m_folder(plainLabel(m_question.folder)),
      m_entries(new QListWidget), m_name(lineEdit("fileNameEdit", Tr::tr("a name, or any path"))),
      m_status(hintLabel()) {
    setWindowTitle(m_question.title);
    m_entries->setObjectName("entries");
    m_entries->setAccessibleName(Tr::tr("What the folder holds"));
    m_entries->setUniformItemSizes(true);
    m_entries->setSpacing(2);
    m_entries->setTabKeyNavigation(false);
    if (m_question.kind == FileQuestion::OpenMany)
        m_entries->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_name->setAccessibleName(Tr::tr("Name"));
    m_name->setText(m_ownName = m_question.name);
    m_name->selectAll();
    m_status->setObjectName("browserStatus");
    auto* buttons =
        new QDialogButtonBox((m_question.kind == FileQuestion::Save ? QDialogButtonBox::Save : QDialogButtonBox::Open) |
                             QDialogButtonBox::Cancel);
    QLabel* heading = plainLabel(m_question.title);
    heading->setFont(scaled(font(), 1.2, true));
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_status, 1);
    foot->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 12, 14, 12);
    column->setSpacing(8);
    column->addWidget(heading);
    column->addWidget(m_folder);
    column->addWidget(m_entries, 1);
    column->addWidget(m_name);
    column->addLayout(foot);
    resize(QSize(620, 460).boundedTo(parent->window()->size()));
    m_name->setFocus();

    m_slowness.setSingleShot(true);
    m_slowness.setInterval(200);
    connect(&m_slowness, &QTimer::timeout, this,
            [this] { m_status->setText(Tr::tr("Waiting for the disk. You can type a path on another.")); });
    connect(m_entries, &QListWidget::itemSelectionChanged, this, &FileBrowser::nameSelection);
    connect(m_entries, &QListWidget::itemDoubleClicked, this, &FileBrowser::act);
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& typed) {
        m_ownName = typed;
        m_entries->clearSelection();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &FileBrowser::act);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_entries->addItem(parentEntry);
    showFolder(m_question.folder);
}

template <class Work, class Take>
void FileBrowser::askDisk(Work work, Take take) {
    m_slowness.start();
    inBackground(this, std::move(work),
                 [this, take = std::move(take), number = ++m_questionsAsked](const auto& answer) {
                     if (number != m_questionsAsked)
                         return;
                     m_slowness.stop();
                     m_status->clear();
                     take(answer);
                 });
}

void FileBrowser::showFolder(const QString& folder) {
    askDisk([folder, withFiles = m_question.kind != FileQuestion::Folder] { return entriesOf(folder, withFiles); },
            [this, folder](const Result<QStringList>& names) {
                if (!names)
                    return m_status->setText(names.error().toString());
                m_question.folder = folder;
                m_folder->setText(folder);
                m_entries->clear();
                m_entries->addItems(folder == u"/" ? *names : QStringList{parentEntry} + *names);
                if (names->size() == mostEntries)
                    m_status->setText(Tr::tr("Only %1 are listed. Any other can be typed.").arg(mostEntries));
            });
}

void FileBrowser::nameSelection() {
    const QList<QListWidgetItem*> selected = m_entries->selectedItems();
    if (selected.size() == 1)
        m_name->setText(selected.first()->text().endsWith('/') ? m_ownName : selected.first()->text());
}

void FileBrowser::act() {
    QStringList files;
    for (const QListWidgetItem* item : m_entries->selectedItems()) {
        const QString path = QDir::cleanPath(m_question.folder + '/' + item->text());
        const bool isFolder = item->text().endsWith('/');
        const bool wantsFolder = m_question.kind == FileQuestion::Folder;
        if (isFolder && m_entries->selectedItems().size() == 1 && (!wantsFolder || m_entries->hasFocus()))
            return showFolder(path);
        if (!isFolder || wantsFolder)
            files << path;
    }
    if (!files.isEmpty() && m_question.kind != FileQuestion::Save) {
        m_chosen = files;
        return accept();
    }
    if (!m_name->text().trimmed().isEmpty() || m_question.kind == FileQuestion::Folder)
        take(files.value(0, localPath(m_name->text())));
}

void FileBrowser::take(const QString& name) {
    const QString path = name.startsWith('/') ? name : m_question.folder + '/' + name;
    askDisk([path, suffix = QFileInfo(m_question.name).suffix()] { return lookAt(path, suffix); },
            [this](const Found& found) {
                const FileQuestion::Kind kind = m_question.kind;
                if (found.isFolder && kind != FileQuestion::Folder) {
                    m_name->setText(m_ownName = m_question.name);
                    m_name->selectAll();
                    return showFolder(QDir::cleanPath(found.path));
                }
                if (!found.hasFolder)
                    return m_status->setText(Tr::tr("There is no folder “%1”.").arg(QFileInfo(found.path).path()));
                if (!found.isFolder && kind == FileQuestion::Folder)
                    return m_status->setText(Tr::tr("There is no folder “%1”.").arg(found.path));
                if (!found.exists && kind != FileQuestion::Save)
                    return m_status->setText(Tr::tr("There is no file “%1”.").arg(found.path));
                if (found.exists && kind == FileQuestion::Save &&
                    ask(this, QMessageBox::Warning, Tr::tr("%1 exists. Replace it?").arg(found.path),
                        QMessageBox::Yes | QMessageBox::No, QMessageBox::No) != QMessageBox::Yes)
                    return;
                m_chosen = QStringList{found.path};
                accept();
            });
}

} // namespace jobfit::ui
