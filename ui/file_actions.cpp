#include "ui/file_actions.h"

#include "core/base/text_file.h"
#include "core/base/translation.h"
#include "core/cluster/profile.h"
#include "core/plan/plan_file.h"
#include "core/script/quoting.h"
#include "core/script/script.h"
#include "ui/awaited.h"
#include "ui/exports.h"
#include "ui/file_choice.h"
#include "ui/memory.h"
#include "ui/widgets/question.h"

#include <QDir>

namespace jobfit::ui {
namespace {

QString scriptFilter() {
    return Tr::tr("Batch scripts (*.sbatch *.slurm *.sh)");
}

} // namespace

FileActions::FileActions(Planner& planner, Memory& memory, QWidget* window)
    : QObject(window), m_planner(planner), m_memory(memory), m_window(window), m_folder(QDir::currentPath()) {}

void FileActions::chooseAndOpen() {
    const QString title = Tr::tr("Open a script, a plan, a cluster's description or a log");
    if (const QString path = chooseFile(m_window, {FileQuestion::Open, title, {}, m_folder}); !path.isEmpty())
        open(path);
}

void FileActions::open(const QString& path) {
    m_folder = QFileInfo(path).absolutePath();
    const Result<FileKind> kind = awaited(m_window, [path] { return Result<FileKind>(kindOfFile(path)); });
    const bool isScript = kind == FileKind::Script;
    if (!kind) {
        emit openFailed(kind.error());
    } else if (kind == FileKind::Evidence) {
        emit evidenceChosen(path);
    } else if (kind == FileKind::Cluster) {
        emit clusterChosen(QFileInfo(path).absoluteFilePath());
    } else if (replacePlan([=](Planner& planner) { return planner.open(path); })) {
        m_openedName = isScript ? QFileInfo(path).fileName() : QString();
        if (!isScript)
            m_memory.addRecent(path);
        emit planOpened(-1);
    }
}

void FileActions::openExample() {
    if (replacePlan(&Planner::openExample))
        emit planOpened(-1);
}

void FileActions::openRecent(const QString& path) {
    if (replacePlan([path](Planner& planner) { return planner.openPlan(path); }))
        emit planOpened(std::numeric_limits<int>::max());
}

void FileActions::resume(const UnsavedPlan& plan) {
    if (!replacePlan([path = plan.path](Planner& planner) { return planner.openPlan(path); }))
        return;
    m_safePlan = Plan();
    emit planOpened(plan.step);
    m_memory.forget(plan);
}

bool FileActions::replacePlan(const std::function<Result<void>(Planner&)>& open) {
    if (!mayDiscard())
        return false;
    const Result<void> opened = awaitChange(m_window, m_planner, open);
    if (!opened) {
        emit openFailed(opened.error());
        return false;
    }
    m_openedName.clear();
    markSafe(m_planner.plan());
    return true;
}

QString FileActions::savePlan() {
    // Evidence can arrive while the dialog is open.
    const Plan saved = m_planner.plan();
    QString path = save(Tr::tr("Save the plan"), fileStem(m_planner.plan().job.name) + ".toml",
                        Tr::tr("Plans (*.toml)"), planText(m_planner.plan()).toUtf8());
    if (!path.isEmpty()) {
        markSafe(saved);
        m_memory.addRecent(path);
        emit planSaved();
    }
    return path;
}

QString FileActions::saveScript() {
    const Plan saved = m_planner.plan();
    QString path = save(Tr::tr("Save the script"), scriptName(), scriptFilter(), m_planner.script().toUtf8());
    if (!path.isEmpty()) {
        markSafe(saved);
        m_memory.addRecentScript(path);
    }
    return path;
}

QString FileActions::scriptName() const {
    if (!m_planner.plan().script.isOpened() || m_openedName.isEmpty())
        return scriptFileName(m_planner.plan());
    const QFileInfo opened(m_openedName);
    return opened.completeBaseName() + "-new." + (opened.suffix().isEmpty() ? "sbatch" : opened.suffix());
}

QString FileActions::saveScriptHtml() {
    return save(Tr::tr("Save the script"), QFileInfo(scriptName()).completeBaseName() + ".html",
                Tr::tr("Web pages (*.html)"), scriptHtml(m_planner.script(), scriptName()).toUtf8());
}

QString FileActions::saveWorksheetPdf() {
    return save(Tr::tr("Save the worksheet"), fileStem(m_planner.plan().job.name) + ".pdf", Tr::tr("PDF (*.pdf)"),
                worksheetPdf(m_planner));
}

QString FileActions::saveProfile() {
    return save(Tr::tr("Save the cluster as a profile"), fileStem(m_planner.cluster()->id) + ".toml",
                Tr::tr("Profiles (*.toml)"), profileToShare(*m_planner.cluster()).toUtf8());
}

bool FileActions::learnFrom(const slurm::PastJob& job) {
    const bool isAnothers = m_planner.isAnothers(job);
    if (isAnothers && !mayDiscard())
        return false;
    const Result<void> learnt =
        awaitChange(m_window, m_planner, [job](Planner& planner) { return planner.learnFrom(job); });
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
    return save(Tr::tr("Save the script"), fileName, scriptFilter(), script.toUtf8());
}

QString FileActions::saveWorksheet() {
    const Plan saved = m_planner.plan();
    QString path = save(Tr::tr("Save the worksheet"), fileStem(m_planner.plan().job.name) + ".md",
                        Tr::tr("Markdown (*.md)"), m_planner.worksheet().toUtf8());
    // It holds nothing of a script.
    if (!path.isEmpty() && !m_planner.isForScript())
        markSafe(saved);
    return path;
}

QString FileActions::save(const QString& title, const QString& fileName, const QString& filter,
                          const QByteArray& bytes) {
    QString path = chooseFile(m_window, {FileQuestion::Save, title, filter, m_folder, fileName});
    if (path.isEmpty())
        return {};
    if (const Result<void> written = awaited(m_window, [=] { return writeBytes(path, bytes); }); !written) {
        ask(m_window, QMessageBox::Warning, written.error().toString(), QMessageBox::Ok);
        return {};
    }
    m_folder = QFileInfo(path).absolutePath();
    return path;
}

void FileActions::succeed(const FileActions& earlier) {
    m_folder = earlier.m_folder;
    m_openedName = earlier.m_openedName;
    markSafe(earlier.m_safePlan);
}

void FileActions::markSafe(const Plan& plan) {
    m_safePlan = plan;
    emit markedSafe();
}

bool FileActions::hasUnsavedWork() const {
    // Picking a cluster is not work worth a question.
    Plan safe = m_safePlan;
    safe.clusterId = m_planner.plan().clusterId;
    safe.clusterProfile = m_planner.plan().clusterProfile;
    return m_planner.plan() != safe;
}

bool FileActions::mayDiscard() {
    if (!hasUnsavedWork())
        return true;
    const int answer = ask(m_window, QMessageBox::Question, Tr::tr("Save this plan first?"),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && !savePlan().isEmpty());
}

} // namespace jobfit::ui
