#pragma once

#include "core/planner/planner.h"
#include "core/planner/unsaved_plans.h"

#include <QObject>

class QWidget;

namespace jobfit::ui {

class Memory;

/// Opening and saving, with the questions that keep work from being lost.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Planner& planner, Memory& memory, QWidget* window);

    void chooseAndOpen();
    /// Opens a plan, a script, a profile or evidence.
    void open(const QString& path);
    void openExample();
    /// On its script.
    void openRecent(const QString& path);
    void resume(const UnsavedPlan& plan);
    /// False if the user would rather keep the plan that it replaces.
    bool learnFrom(const slurm::PastJob& job);

    /// Each asks where to save, and gives the path; empty if nothing was saved.
    QString savePlan();
    QString saveScript();
    QString saveScriptHtml();
    QString saveWorksheet();
    QString saveWorksheetPdf();
    QString saveProfile();
    /// One that is not the plan's own, such as its trial.
    QString saveOtherScript(const QString& fileName, const QString& script);

    /// The name that the script is offered under. An opened one is not offered its own.
    [[nodiscard]] QString scriptName() const;

    void succeed(const FileActions& earlier);
    /// This state of the plan needs no saving: it has been opened, or its result taken.
    void markSafe(const Plan& plan);
    [[nodiscard]] bool hasUnsavedWork() const;
    /// Whether the plan may be dropped. Asks if it holds unsaved work.
    bool mayDiscard();

signals:
    /// `step` is the one to go to; -1 for the usual.
    void planOpened(int step);
    void planSaved();
    void markedSafe();
    void jobLearnt();
    void clusterChosen(const QString& path);
    void evidenceChosen(const QString& path);
    void openFailed(const jobfit::Error& error);

private:
    /// Gives whether it opened.
    bool replacePlan(const std::function<Result<void>(Planner&)>& open);
    QString save(const QString& title, const QString& fileName, const QString& filter, const QByteArray& bytes);

    Planner& m_planner;
    Memory& m_memory;
    QWidget* m_window;
    Plan m_safePlan;
    QString m_folder;
    QString m_openedName;
};

} // namespace jobfit::ui
