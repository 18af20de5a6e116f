#include "ui/pages/evidence_import.h"

#include "core/base/translation.h"
#include "core/evidence/reading.h"
#include "ui/background.h"
#include "ui/file_choice.h"
#include "ui/widgets/controls.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QtConcurrentRun>

namespace jobfit::ui {
namespace {

constexpr int stepsPerInput = 100;
constexpr qsizetype longestFigure = 40;

QStringList localFilesIn(const QMimeData& offer) {
    QStringList paths;
    for (const QUrl& url : offer.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

EvidenceImport::EvidenceImport(Planner& planner, QWidget* parent)
    : QWidget(parent), m_planner(planner), m_hint(hintLabel(Tr::tr("or drop a job's log, or a tool's output."))),
      m_progress(new QProgressBar), m_cancel(plainButton(Tr::tr("Cancel"), "cancelRead")) {
    QPushButton* paste = plainButton(Tr::tr("P&aste"), "paste");
    QPushButton* open = plainButton(Tr::tr("&Open files…"), "openEvidence");
    paste->setToolTip(Tr::tr("A job's log, or the output of sacct, seff, nvidia-smi, time or du."));
    m_progress->setObjectName("readProgress");
    m_progress->setAccessibleName(Tr::tr("Reading"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(8);
    row->addWidget(paste);
    row->addWidget(open);
    row->addWidget(m_hint, 1);
    row->addWidget(m_progress, 1);
    row->addWidget(m_cancel);
    showBusy(false);

    connect(paste, &QPushButton::clicked, this, [this] { read(QGuiApplication::clipboard()->mimeData()); });
    connect(open, &QPushButton::clicked, this,
            [this] { readFiles(chooseFiles(window(), {FileQuestion::OpenMany, Tr::tr("Open logs or output")})); });
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        m_waiting.clear();
        m_watcher.cancel();
    });
    connect(&m_watcher, &QFutureWatcherBase::progressRangeChanged, m_progress, &QProgressBar::setRange);
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, m_progress, &QProgressBar::setValue);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &EvidenceImport::finish);
}

EvidenceImport::~EvidenceImport() {
    m_watcher.cancel();
}

bool EvidenceImport::holdsEvidence(const QMimeData* offer) {
    const QString text = offer != nullptr ? offer->text().trimmed() : QString();
    return offer != nullptr && (!localFilesIn(*offer).isEmpty() || text.size() > longestFigure || text.contains('\n') ||
                                text.contains('\t'));
}

void EvidenceImport::read(const QMimeData* offer) {
    if (const QStringList paths = offer != nullptr ? localFilesIn(*offer) : QStringList(); !paths.isEmpty()) {
        readFiles(paths);
        return;
    }
    start({{Tr::tr("pasted text"), offer != nullptr && offer->hasText() ? offer->text() : copiedText()}});
}

void EvidenceImport::readFiles(const QStringList& paths) {
    QList<Input> inputs;
    for (const QString& path : paths)
        inputs.append({path, std::nullopt});
    start(inputs);
}

void EvidenceImport::readAll(QPromise<Results>& promise, const QList<Input>& inputs) {
    Results results;
    promise.setProgressRange(0, static_cast<int>(inputs.size()) * stepsPerInput);
    for (const Input& input : inputs) {
        const Bytes size(std::max<qint64>(1, input.text ? input.text->size() : QFileInfo(input.pathOrName).size()));
        const auto progress = [&](Bytes done) {
            promise.setProgressValue(
                static_cast<int>((static_cast<double>(results.size()) + std::min(1.0, done / size)) * stepsPerInput));
            return !promise.isCanceled();
        };
        results << (input.text ? readEvidenceText(*input.text, input.pathOrName, progress)
                               : readEvidenceFile(input.pathOrName, progress));
    }
    promise.addResult(results);
}

void EvidenceImport::start(const QList<Input>& inputs) {
    m_waiting << inputs;
    if (m_waiting.isEmpty() || !m_progress->isHidden())
        return;
    showBusy(true);
    m_watcher.setFuture(QtConcurrent::run(waitingPool(), readAll, std::exchange(m_waiting, {})));
}

void EvidenceImport::finish() {
    showBusy(false);
    m_refusals.clear();
    QList<Usage> usages;
    for (const Result<QList<Usage>>& result : m_watcher.isCanceled() ? Results() : m_watcher.result()) {
        if (result)
            usages << *result;
        else
            m_refusals << result.error();
    }
    if (const Result<void> added = usages.isEmpty() ? Result<void>() : m_planner.addEvidence(usages); !added)
        m_refusals << added.error();
    emit refusalsChanged();
    start({});
}

void EvidenceImport::showBusy(bool isBusy) {
    m_hint->setVisible(!isBusy);
    m_progress->setVisible(isBusy);
    m_cancel->setVisible(isBusy);
}

} // namespace jobfit::ui
