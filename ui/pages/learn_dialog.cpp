#include "ui/pages/learn_dialog.h"

#include "core/base/translation.h"
#include "core/evidence/combining.h"
#include "core/evidence/description.h"
#include "ui/background.h"
#include "ui/file_actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/use_bar.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace jobfit::ui {

LearnDialog::LearnDialog(FileActions& files, QWidget* parent, const QString& firstId)
    : QDialog(parent), m_files(files), m_list(new QTreeWidget), m_id(lineEdit("jobId", Tr::tr("or type a job's id"))),
      m_message(plainLabel(Tr::tr("Asking Slurm…"))), m_useSlot(new QVBoxLayout),
      m_take(plainButton(Tr::tr("&Correct the script"), "learn")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Learn from a past job"));
    m_list->setObjectName("recentJobs");
    m_list->setAccessibleName(Tr::tr("Your jobs of the last two weeks"));
    m_list->setHeaderLabels({Tr::tr("Job"), Tr::tr("Name"), Tr::tr("State"), Tr::tr("Started")});
    m_list->setRootIsDecorated(false);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_id->setAccessibleName(Tr::tr("A job's id"));
    m_id->setMaximumWidth(fontMetrics().averageCharWidth() * 26);
    m_id->setText(firstId);
    m_message->setObjectName("learnMessage");
    m_take->setDefault(true);
    QPushButton* close = plainButton(Tr::tr("Cancel"), "learnCancel");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_id, 1);
    buttons->addStretch();
    buttons->addWidget(close);
    buttons->addWidget(m_take);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 12, 14, 12);
    column->setSpacing(10);
    column->addWidget(headingLabel(windowTitle(), 1.3));
    column->addWidget(m_list, 1);
    column->addLayout(m_useSlot);
    column->addWidget(m_message);
    column->addLayout(buttons);
    resize(QSize(720, 520).boundedTo(parent->window()->size()));

    m_rest.setSingleShot(true);
    m_rest.setInterval(300);
    connect(&m_rest, &QTimer::timeout, this, &LearnDialog::lookUp);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        m_id->setText(item != nullptr ? item->text(0) : QString());
        m_rest.start();
    });
    connect(m_id, &QLineEdit::textChanged, this, [this] {
        delete std::exchange(m_use, nullptr);
        m_message->setText(m_id->hasFocus() ? Tr::tr("Press Enter to look it up.") : Tr::tr("Asking Slurm…"));
    });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_take, &QPushButton::clicked, this, &LearnDialog::take);
    inBackground(this, slurm::recentJobs, [this](const Result<QList<slurm::JobListing>>& jobs) { showJobs(jobs); });
    lookUp();
}

void LearnDialog::showJobs(const Result<QList<slurm::JobListing>>& jobs) {
    for (const slurm::JobListing& job : jobs.value_or(QList<slurm::JobListing>())) {
        auto* item = new QTreeWidgetItem(m_list, {job.id, job.name, job.state, job.start.toString("yyyy-MM-dd HH:mm")});
        if (m_id->text().isEmpty() || m_id->text() == job.id)
            m_list->setCurrentItem(item);
    }
    if (m_id->text().isEmpty())
        m_message->setText(jobs ? Tr::tr("None of your jobs has run in the last two weeks.") : jobs.error().message);
}

void LearnDialog::lookUp() {
    const QString id = m_id->text().trimmed();
    if (m_jobs.contains(id))
        return showJob(m_jobs[id]);
    if (id.isEmpty())
        return;
    m_message->setText(Tr::tr("Asking Slurm…"));
    inBackground(
        this, [id] { return slurm::pastJob(id); },
        [this, id](const Result<slurm::PastJob>& job) {
            if (job)
                m_jobs[id] = *job;
            if (id == m_id->text().trimmed())
                showJob(job);
        });
}

void LearnDialog::showJob(const Result<slurm::PastJob>& job) {
    delete std::exchange(m_use, nullptr);
    if (!job) {
        m_message->setText(job.error().message);
        return;
    }
    m_use = new QWidget;
    auto* grid = new QGridLayout(m_use);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(16);
    grid->setColumnStretch(3, 1);
    grid->addWidget(cellLabel(QPalette::PlaceholderText, Tr::tr("Requested")), 0, 1);
    grid->addWidget(cellLabel(QPalette::PlaceholderText, Tr::tr("Used")), 0, 2);
    grid->addWidget(cellLabel(QPalette::PlaceholderText, Tr::tr("Use (70–90% is well sized)")), 0, 3, 1, 2);
    for (const slurm::UseOfRequest& use : slurm::useOfRequest(*job)) {
        const int row = grid->rowCount();
        auto* bar = new UseBar;
        bar->setUse(use.share);
        bar->setAccessibleName(resourceTitle(use.resource));
        QLabel* verdict = cellLabel(QPalette::Text, use.verdict);
        verdict->setObjectName(idOf(use.resource) + "Verdict");
        grid->addWidget(headingLabel(resourceTitle(use.resource)), row, 0);
        grid->addWidget(cellLabel(QPalette::Text, use.requested), row, 1);
        grid->addWidget(cellLabel(QPalette::Text, use.used), row, 2);
        grid->addWidget(bar, row, 3);
        grid->addWidget(verdict, row, 4);
    }
    m_useSlot->addWidget(m_use);
    const Outcome outcome = combined(job->usages).run.outcome;
    const QString ending = outcome == Outcome::Completed ? QString() : failureInWords(outcome) + ' ';
    m_message->setText(
        ending +
        (job->script.isEmpty()
             ? Tr::tr("Its script is no longer to be had, so these figures go into the plan that is open.")
             : Tr::tr("The corrected script asks for what it used, with headroom. Step 3 shows the figures.")));
}

void LearnDialog::take() {
    if (m_use == nullptr)
        return lookUp();
    if (m_files.learnFrom(m_jobs.value(m_id->text().trimmed())))
        accept();
}

} // namespace jobfit::ui
