#include "ui/file_actions.h"

#include "core/base/text_file.h"
#include "core/base/translation.h"
#include "core/cluster/profile.h"
#include "core/plan/plan_file.h"
#include "core/script/quoting.h"
#include "core/script/script.h"
#include "ui/exports.h"
#include "ui/widgets/question.h"

#include <QFileDialog>
#include <QScopeGuard>
#include <QScopedValueRollback>

namespace jobfit::ui {
namespace {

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
    const QString path = QFileDialog::getOpenFileName(
        m_window, Tr::tr("Open a script, a plan, a cluster's description or a log"), m_folder);
    if (!path.isEmpty())
        open(path);
}

void FileActions::open(const QString& path) {
    m_folder = QFileInfo(path).absolutePath();
    const FileKind kind = kindOfFile(path);
    if (kind == FileKind::Evidence) {
        emit evidenceChosen(path);
    } else if (kind == FileKind::Cluster) {
        emit clusterChosen(QFileInfo(path).absoluteFilePath());
    } else if (mayDiscard()) {
        m_openedName = kind == FileKind::Script ? QFileInfo(path).fileName() : QString();
        finishOpening(kind == FileKind::Script ? m_planner.openScript(path) : m_planner.openPlan(path));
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
                planText(m_planner.plan()).toUtf8());
}

QString FileActions::saveScript() {
    return save(Tr::tr("Save the script"), scriptName(), scriptFilter(), m_planner.script().toUtf8());
}

QString FileActions::scriptName() const {
    if (!m_planner.plan().script.isOpened() || m_openedName.isEmpty())
        return scriptFileName(m_planner.plan());
    const QFileInfo opened(m_openedName);
    return opened.completeBaseName() + "-new." + (opened.suffix().isEmpty() ? "sbatch" : opened.suffix());
}

QString FileActions::saveScriptHtml() {
    const QScopedValueRollback unchanged(m_safePlan);
    return save(Tr::tr("Save the script"), QFileInfo(scriptName()).completeBaseName() + ".html",
                Tr::tr("Web pages (*.html)"), scriptHtml(m_planner.script(), scriptName()).toUtf8());
}

QString FileActions::saveWorksheetPdf() {
    const QScopedValueRollback unchanged(m_safePlan);
    return save(Tr::tr("Save the worksheet"), fileStem(m_planner.plan().job.name) + ".pdf", Tr::tr("PDF (*.pdf)"),
                worksheetPdf(m_planner));
}

QString FileActions::saveProfile() {
    const QScopedValueRollback unchanged(m_safePlan);
    return save(Tr::tr("Save the cluster as a profile"), fileStem(m_planner.cluster()->id) + ".toml",
                Tr::tr("Profiles (*.toml)"), profileToShare(*m_planner.cluster()).toUtf8());
}

bool FileActions::learnFrom(const slurm::PastJob& job) {
    const bool isAnothers = m_planner.isAnothers(job);
    if (isAnothers && !mayDiscard())
        return false;
    const Result<void> learnt = m_planner.learnFrom(job);
    if (!learnt) {
        ask(m_window, QMessageBox::Warning, learnt.error().toString(), QMessageBox::Ok);
        return false;
    }
    if (isAnothers) {
        m_openedName = fileStem(QFileInfo(job.name).completeBaseName()) + ".sbatch";
        m_folder = job.folder;
    }
    emit jobLearnt();
    return true;
}

QString FileActions::saveOtherScript(const QString& fileName, const QString& script) {
    // The plan is no safer for it.
    const QScopedValueRollback unchanged(m_safePlan);
    return save(Tr::tr("Save the script"), fileName, scriptFilter(), script.toUtf8());
}

QString FileActions::saveWorksheet() {
    // It holds nothing of a script's edits.
    QScopedValueRollback unchanged(m_safePlan);
    const auto keep = qScopeGuard([&] {
        if (!m_planner.plan().script.isKept())
            unchanged.commit();
    });
    return save(Tr::tr("Save the worksheet"), fileStem(m_planner.plan().job.name) + ".md", Tr::tr("Markdown (*.md)"),
                m_planner.worksheet().toUtf8());
}

QString FileActions::save(const QString& title, const QString& fileName, const QString& filter,
                          const QByteArray& bytes) {
    QFileDialog dialog(m_window, title, m_folder, withAllFiles(filter));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // Set on the dialog, so that it asks about overwriting the name with its suffix.
    dialog.setDefaultSuffix(QFileInfo(fileName).suffix());
    dialog.selectFile(fileName);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().constFirst();
    m_folder = QFileInfo(path).absolutePath();
    if (const Result<void> written = writeBytes(path, bytes); !written) {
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
