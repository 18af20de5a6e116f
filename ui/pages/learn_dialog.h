#pragma once

#include "core/slurm/past_jobs.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QLineEdit;
class QTreeWidget;
class QVBoxLayout;

namespace jobfit::ui {

class FileActions;

/// The user's recent jobs, what one of them used of its request, and the way to its corrected script.
class LearnDialog : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when it closes. It starts on the job `firstId`, or else on the latest.
    LearnDialog(FileActions& files, QWidget* parent, const QString& firstId = {});

private:
    void showJobs(const Result<QList<slurm::JobListing>>& jobs);
    void lookUp();
    void showJob(const Result<slurm::PastJob>& job);
    void take();

    FileActions& m_files;
    QTreeWidget* m_list;
    QLineEdit* m_id;
    QLabel* m_message;
    QVBoxLayout* m_useSlot;
    QWidget* m_use = nullptr;
    QPushButton* m_take;
    /// Slurm is asked once the choice has come to rest.
    QTimer m_rest;
    QHash<QString, slurm::PastJob> m_jobs;
};

} // namespace jobfit::ui
