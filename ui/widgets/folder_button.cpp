#include "ui/widgets/folder_button.h"

#include "core/base/folder_size.h"
#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "ui/background.h"
#include "ui/file_choice.h"
#include "ui/widgets/amount_field.h"

#include <QLineEdit>
#include <QtConcurrentRun>

namespace jobfit::ui {
namespace {

void measure(QPromise<Result<Bytes>>& promise, const QString& path, const QStringList& suffixes) {
    int entries = 0;
    promise.addResult(folderSize(path, suffixes, [&](Bytes soFar) {
        if (++entries % 500 == 0)
            promise.setProgressValueAndText(entries, displayText(soFar));
        return !promise.isCanceled();
    }));
}

} // namespace

FolderButton::FolderButton(AmountField& field, QStringList suffixes)
    : QPushButton(Tr::tr("Measure…")), m_field(field), m_suffixes(std::move(suffixes)) {
    setObjectName(field.editor()->objectName() + "Folder");
    setAccessibleName(Tr::tr("Measure a folder"));
    field.addButton(this);
    connect(this, &QPushButton::clicked, this, &FolderButton::chooseOrStop);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &FolderButton::finish);
    connect(&m_watcher, &QFutureWatcherBase::progressTextChanged, this, [this](const QString& soFar) {
        if (!soFar.isEmpty())
            setText(Tr::tr("Stop (%1 so far)").arg(soFar));
    });
    // What the user types meanwhile wins.
    connect(field.editor(), &QLineEdit::textEdited, &m_watcher, &QFutureWatcherBase::cancel);
}

FolderButton::~FolderButton() {
    m_watcher.cancel();
}

void FolderButton::chooseOrStop() {
    if (m_watcher.isRunning()) {
        m_watcher.cancel();
        return;
    }
    const QString path = chooseFile(window(), {FileQuestion::Folder, Tr::tr("Measure a folder")});
    if (path.isEmpty())
        return;
    setText(Tr::tr("Stop"));
    m_watcher.setFuture(QtConcurrent::run(waitingPool(), measure, path, m_suffixes));
}

void FolderButton::finish() {
    setText(Tr::tr("Measure…"));
    if (m_watcher.isCanceled())
        return;
    if (const Result<Bytes> size = m_watcher.result())
        m_field.enter(exactText(size->roundedUp(*size > gibibyte ? mebibyte : kibibyte)));
    else
        m_field.showNotice(size.error().toString());
}

} // namespace jobfit::ui
