#pragma once

#include "core/planner/planner.h"

#include <QWizard>

namespace jobfit::ui {

class ClusterFinder;
class FileActions;
class ScriptPage;
class StepList;

class Wizard : public QWizard {
    Q_OBJECT

public:
    enum Step { ClusterStep, WorkloadStep, PeaksStep, HeadroomStep, HardwareStep, JobStep, ScriptStep };

    explicit Wizard(QWidget* parent = nullptr);

    [[nodiscard]] const Planner& planner() const { return *m_planner; }
    void open(const QString& path);
    /// In the background, if this machine belongs to a cluster.
    void detectCluster();

    /// Goes page by page, so that Back and validation keep working. Stops at a page that is not in order.
    void goTo(int step);

    [[nodiscard]] int nextId() const override;
    void done(int result) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setUpButtons();
    void showProgress();

    Planner* m_planner;
    FileActions* m_files;
    ClusterFinder* m_finder;
    StepList* m_steps;
    ScriptPage* m_scriptPage;
    int m_furthestStep = ClusterStep;
};

} // namespace jobfit::ui
