#include "core/evidence/reading.h"
#include "tests/support/plans.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <csignal>

using namespace jobfit;
using namespace jobfit::testing;

class MeasureTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QProcess m_process;

    [[nodiscard]] Finished measure(const QStringList& arguments, const QString& input = {}) const {
        return run(programPath("jobfit-cli"), QStringList{"measure", "-o", "record"} + arguments,
                   {m_folder->path(), input});
    }
    /// Starts a line of shell, and waits for its first output.
    void start(const QStringList& options, const QString& shell) {
        m_process.setWorkingDirectory(m_folder->path());
        m_process.start(programPath("jobfit-cli"),
                        QStringList{"measure", "-o", "record"} + options + QStringList{"--", "bash", "-c", shell});
        QVERIFY(m_process.waitForReadyRead());
    }
    [[nodiscard]] Usage recorded() const {
        return readEvidenceFile(m_folder->filePath("record")).value_or(QList<Usage>(1)).first();
    }
    [[nodiscard]] Usage usageOf(const QString& load) const {
        static_cast<void>(
            measure(QStringList{"--dir", ".", "--", programPath("../tests/known-load")} + load.split(' ')));
        return recorded();
    }
    static bool isAlive(const QByteArray& pid) { return kill(pid.trimmed().toInt(), 0) == 0; }

private slots:
    // On a disk: /tmp may be in RAM.
    void init() { m_folder.emplace("/var/tmp/jobfit-XXXXXX"); }

    void ramIsWithinThreePercent_data() {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"shared-by-forks", "shared-mapping", "overwritten-by-forks", "private-workers",
                                 "spike", "instant-spike", "late-growth", "orphan", "tmpfs-file", "mapped-tmpfs-file"})
            QTest::newRow(kind) << kind;
    }
    void ramIsWithinThreePercent() {
        QFETCH(QString, kind);
        const Bytes ram = usageOf(kind + " 240 1").figures.ram.value.value_or(Bytes());
        QVERIFY2(std::abs(ram / (mebibyte * 240) - 1) < 0.03, qPrintable(displayText(ram)));
    }

    void deletedFilesAreStorageAndNotRam_data() {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"scratch-file", "unlinked-file", "mapped-file", "briefly-mapped-file"})
            QTest::newRow(kind) << kind;
    }
    void deletedFilesAreStorageAndNotRam() {
        QFETCH(QString, kind);
        writeFile(m_folder->filePath("was-here"), QByteArray(20'000'000, 'x'));
        const Figures figures = usageOf(kind + " 100 1.5").figures;
        QVERIFY(std::abs(figures.storage.value.value_or(Bytes()) / (mebibyte * 100) - 1) < 0.03);
        QVERIFY2(figures.ram.value < mebibyte * 20, qPrintable(displayText(*figures.ram.value)));
    }

    void anIdlePhaseDoesNotHideABusyOne() {
        // How much of its two cores it gets depends on the machine, but the mean is half of that.
        const Finished done = measure({"--", programPath("../tests/known-load"), "busy-then-idle", "0", "2.3"});
        const double mean = done.errors.section("busiest; ", 1).section(' ', 0, 0).toDouble();
        QVERIFY2(std::abs(*recorded().figures.cores.value / core / mean - 2) < 0.4, qPrintable(done.errors));
    }

    void streamsArgumentsAndStatusPassThrough() {
        const Finished done = measure(
            {"--", "bash", "-c", R"(cat; printf '[%s]' "$@"; echo oops >&2; exit 7)", "-", "a b", "", "--for"}, "in");
        QCOMPARE(done.status, 7);
        QCOMPARE(done.output, "in[a b][][--for]");
        QVERIFY(done.errors.startsWith("oops\n"));
        const QStringList ending = done.errors.trimmed().split('\n').last(6);
        QVERIFY(ending.first().startsWith("Cores") && ending.at(4).contains("it failed"));
        QVERIFY(ending.at(1).contains("unknown") && ending.at(3).contains("unknown"));
        QVERIFY(ending.last().endsWith("--from record"));
        QCOMPARE(recorded().run.outcome, Outcome::Stopped);
        QVERIFY(!contentsOf(m_folder->filePath("record")).contains("a b"));
    }

    void signalsPassThrough() {
        start({}, "trap 'echo warned' USR1; echo ready; while :; do sleep 0.05; done");
        kill(static_cast<pid_t>(m_process.processId()), SIGUSR1);
        QTRY_COMPARE(m_process.peek(100), "ready\nwarned\n");
        m_process.terminate();
        QVERIFY(m_process.waitForFinished());
        QCOMPARE(m_process.exitStatus(), QProcess::CrashExit);
        QCOMPARE(m_process.exitCode(), SIGTERM);
        QVERIFY(recorded().doubts.testFlag(Doubt::CutShort));
    }

    void theLimitEndsTheWholeTree() {
        const Finished done = measure({"--for", "1s", "--", "bash", "-c", "(setsid sleep 100 & echo $!); sleep 100"});
        QCOMPARE(done.status, 124);
        QVERIFY(!isAlive(done.output.toUtf8()));
        QCOMPARE(recorded().figures.time.kind, FigureKind::LowerBound);
    }

    void theLimitCutsBackgroundWorkShortToo() {
        QCOMPARE(
            measure({"--for", "1s", "--", "bash", "-c", programPath("../tests/known-load") + " serial 0 100 &"}).status,
            124);
        QVERIFY(recorded().doubts.testFlag(Doubt::CutShort));
    }

    void aDaemonHoldsNothingUp() {
        const Finished done = measure({"--", "bash", "-c", "sleep 100 >/dev/null 2>&1 & echo $!"});
        QCOMPARE(done.status, 0);
        QCOMPARE(kill(done.output.toInt(), SIGKILL), 0);
        QVERIFY(recorded().figures.time.value < second * 2);
    }

    void theRecordIsReadableAfterSigkill() {
        start({}, "echo ready; exec " + programPath("../tests/known-load") + " one-process 50 2");
        QTRY_VERIFY(recorded().figures.ram.value >= mebibyte * 50);
        m_process.kill();
        QVERIFY(m_process.waitForFinished());
        QCOMPARE(recorded().figures.ram.kind, FigureKind::LowerBound);
        QVERIFY(recorded().figures.ram.value >= mebibyte * 50);
    }

    void onlyItsOwnGpuMemoryCounts() {
        writeFile(m_folder->filePath("nvidia-smi"),
                  "#!/bin/bash\nwhile sleep 0.1; do case $1 in --query-gpu=*) echo '0, GPU-a, 23034, 80';;\n"
                  "*) echo '1, GPU-a, 9000'; [[ ! -s pid ]] || echo \"$(<pid), GPU-a, 2048\";; esac; done\n");
        QFile::setPermissions(m_folder->filePath("nvidia-smi"), QFile::ReadOwner | QFile::ExeOwner);
        RunOptions options{m_folder->path()};
        options.environment.insert("PATH", m_folder->path() + ':' + qEnvironmentVariable("PATH"));
        QCOMPARE(
            run(programPath("jobfit-cli"), {"measure", "-o", "record", "bash", "-c", "echo $$ > pid; sleep 1"}, options)
                .status,
            0);
        QCOMPARE(recorded().figures.vram.value, gibibyte * 2);
    }

    void aBadCallRunsNothingAndLosesNothing() {
        writeFile(m_folder->filePath("record"), "kept");
        QCOMPARE(measure({"--", "no-such-program"}).status, 127);
        QCOMPARE(measure({"--dir", "nowhere", "--", "touch", "ran"}).status, 2);
        QCOMPARE(measure({"--for", "5", "--", "touch", "ran"}).status, 2);
        QCOMPARE(measure({}).status, 2);
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files), QStringList{"record"});
        QCOMPARE(contentsOf(m_folder->filePath("record")), "kept");
    }
};

QTEST_GUILESS_MAIN(MeasureTest)
#include "measure_test.moc"
