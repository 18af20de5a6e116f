#pragma once

#include "core/planner/trial.h"
#include "ui/pages/bindings.h"

#include <QDialog>

class QLabel;
class QRadioButton;

namespace jobfit::ui {

class DiagnosticList;
class FileActions;
class Form;
class JobPanel;
class LocalTrial;
class ScriptView;

/// Measures a trial run here, or writes the job that measures one on the cluster. What it asks for goes into the plan.
class TrialDialog : public QDialog {
    Q_OBJECT

public:
    TrialDialog(Planner& planner, FileActions& files, QWidget* parent);

    void reject() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    Form* buildForm();
    QWidget* clusterPart();
    void act();
    void refresh();
    void showClusterTrial();
    void collect(const QString& jobId, const QString& folder);

    Planner& m_planner;
    FileActions& m_files;
    Bindings m_bindings;
    std::optional<Duration> m_length = minute * 15;
    ClusterTrial m_trial;

    QRadioButton* m_here;
    QRadioButton* m_onCluster;
    QLabel* m_advice;
    QWidget* m_questions;
    Form* m_form = nullptr;
    QLineEdit* m_folder = nullptr;
    AmountField* m_lengthField = nullptr;
    QList<QWidget*> m_clusterRows;
    LocalTrial* m_local;
    QWidget* m_clusterPart = nullptr;
    ScriptView* m_script = nullptr;
    DiagnosticList* m_errors = nullptr;
    QLabel* m_steps = nullptr;
    JobPanel* m_job = nullptr;
    QString m_submittedCommand;
    QString m_outcome;
    QPushButton* m_action;
    bool m_isOnLoginNode;
};

} // namespace jobfit::ui
