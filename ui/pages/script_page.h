#pragma once

#include "ui/pages/step_page.h"

class QAction;
class QTextBrowser;

namespace jobfit::ui {

class FileActions;
class JobPanel;
class ScriptEditor;

/// Step 7: the script, or the worksheet if there is no cluster.
class ScriptPage : public StepPage {
    Q_OBJECT

public:
    ScriptPage(Planner& planner, FileActions& files);

    /// What the wizard's last button does.
    void save();

protected:
    QWidget* build(QVBoxLayout& body) override;
    void refresh() override;
    void applyFix(const Fix& fix) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    [[nodiscard]] Diagnostics diagnostics() const override { return m_findings; }

private:
    QLayout* actionRow();
    QPushButton* exportButton();
    void showHeading();
    void showChanges();
    void fitScript();
    void showSaved(const QString& path);
    void showNextSteps();
    [[nodiscard]] bool showsWorksheet() const;

    FileActions& m_files;
    ScriptEditor* m_editor = nullptr;
    JobPanel* m_job = nullptr;
    QTextBrowser* m_worksheet = nullptr;
    QPushButton* m_copy = nullptr;
    QPushButton* m_fixAll = nullptr;
    QPushButton* m_changes = nullptr;
    QAction* m_exportHtml = nullptr;
    QLabel* m_status = nullptr;
    QLabel* m_nextSteps = nullptr;
    QString m_script;
    Diagnostics m_findings;
    QString m_savedPath;
    /// Of the job that this script has been submitted as.
    QString m_jobId;
};

} // namespace jobfit::ui
