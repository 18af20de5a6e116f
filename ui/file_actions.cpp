#include "ui/file_actions.h"

#include "core/base/text_file.h"
#include "core/base/translation.h"
#include "core/plan/plan_file.h"
#include "core/script/quoting.h"
#include "core/script/script.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QScopedValueRollback>

namespace jobfit::ui {
namespace {

int ask(QWidget* window, QMessageBox::Icon icon, const QString& text, QMessageBox::StandardButtons buttons) {
    QMessageBox box(icon, QCoreApplication::applicationName(), text, buttons, window);
    box.setTextFormat(Qt::PlainText);
    return box.exec();
}

QString withAllFiles(const QString& filter) {
    return filter + ";;" + Tr::tr("All files (*)");
}

QString scriptFilter() {
    return Tr::tr("Batch scripts (*.sbatch *.slurm *.sh)");
}

} // namespace

FileActions::FileActions(Planner& planner, QWidget* window)
    : QObject(window), m_planner(planner), m_window(window), m_folder(QDir::currentPath()) {}

void FileActions::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(m_window, Tr::tr("Open a plan, a cluster profile or a log"),
                                                      m_folder, withAllFiles(Tr::tr("Plans and profiles (*.toml)")));
    if (!path.isEmpty())
        open(path);
}

void FileActions::open(const QString& path) {
    m_folder = QFileInfo(path).absolutePath();
    const FileKind kind = kindOfFile(path);
    if (kind == FileKind::Evidence) {
        emit evidenceChosen(path);
    } else if (kind == FileKind::Profile) {
        if (const Result<void> chosen = m_planner.chooseCluster(QFileInfo(path).absoluteFilePath()); !chosen)
            emit openFailed(chosen.error());
    } else if (mayDiscard()) {
        finishOpening(m_planner.openPlan(path));
    }
}

void FileActions::openExample() {
    if (mayDiscard())
        finishOpening(m_planner.openExample());
}

void FileActions::finishOpening(const Result<void>& opened) {
    if (!opened) {
        emit openFailed(opened.error());
        return;
    }
    markSafe();
    emit planOpened();
}

QString FileActions::savePlan() {
    return save(Tr::tr("Save the plan"), fileStem(m_planner.plan().job.name) + ".toml", Tr::tr("Plans (*.toml)"),
                planText(m_planner.plan()));
}

QString FileActions::saveScript() {
    return save(Tr::tr("Save the script"), scriptFileName(m_planner.plan()), scriptFilter(), m_planner.script());
}

QString FileActions::saveOtherScript(const QString& fileName, const QString& script) {
    // The plan is no safer for it.
    const QScopedValueRollback unchanged(m_safePlan);
    return save(Tr::tr("Save the script"), fileName, scriptFilter(), script);
}

QString FileActions::saveWorksheet() {
    return save(Tr::tr("Save the worksheet"), fileStem(m_planner.plan().job.name) + ".md", Tr::tr("Markdown (*.md)"),
                m_planner.worksheet());
}

QString FileActions::save(const QString& title, const QString& fileName, const QString& filter, const QString& text) {
    QFileDialog dialog(m_window, title, m_folder, withAllFiles(filter));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // Set on the dialog, so that it asks about overwriting the name with its suffix.
    dialog.setDefaultSuffix(QFileInfo(fileName).suffix());
    dialog.selectFile(fileName);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().constFirst();
    m_folder = QFileInfo(path).absolutePath();
    if (const Result<void> written = writeTextFile(path, text); !written) {
        ask(m_window, QMessageBox::Warning, written.error().toString(), QMessageBox::Ok);
        return {};
    }
    markSafe();
    return path;
}

void FileActions::markSafe() {
    m_safePlan = m_planner.plan();
}

bool FileActions::mayDiscard() {
    // Picking a cluster is not work worth a question.
    Plan safe = m_safePlan;
    safe.clusterId = m_planner.plan().clusterId;
    safe.clusterProfile = m_planner.plan().clusterProfile;
    if (m_planner.plan() == safe)
        return true;
    const int answer = ask(m_window, QMessageBox::Question, Tr::tr("Save this plan first?"),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && !savePlan().isEmpty());
}

} // namespace jobfit::ui
