#pragma once

#include "core/planner/planner.h"
#include "ui/startup.h"

#include <QWizard>

#include <future>

namespace jobfit::ui {

class ClusterFinder;
class FileActions;
class Memory;
class ScriptPage;
class StepList;

class Wizard : public QWizard {
    Q_OBJECT

public:
    enum Step { ClusterStep, WorkloadStep, PeaksStep, HeadroomStep, HardwareStep, JobStep, ScriptStep };

    /// Reads the disk while it builds itself, unless it is to succeed an earlier window.
    explicit Wizard(const Wizard* earlier = nullptr);

    [[nodiscard]] const Planner& planner() const { return *m_planner; }
    void open(const QString& path);
    /// Recalls earlier runs, starts keeping unsaved work, and detects the cluster that this machine belongs to.
    void start();
    /// Takes over the plan and the step of a window that is about to go.
    void succeed(Wizard& earlier);

    /// Goes page by page, so that Back and validation keep working. Stops at a page that is not in order.
    void goTo(int step);

    [[nodiscard]] int nextId() const override;
    void done(int result) override;

signals:
    /// Empty for the system's.
    void languageChosen(const QString& language);

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool isForward) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setUpButtons();
    void connectParts();
    void useCluster(const Startup::Choice& choice, bool isOverDetected);
    void showProgress();
    void rememberCluster();

    std::future<Startup> m_reading;
    Startup m_startup;
    Planner* m_planner;
    Memory* m_memory;
    FileActions* m_files;
    ClusterFinder* m_finder;
    StepList* m_steps;
    ScriptPage* m_scriptPage;
    int m_furthestStep = ClusterStep;
    int m_paintsPutOff = 0;
};

} // namespace jobfit::ui
