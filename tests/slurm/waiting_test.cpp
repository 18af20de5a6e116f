#include "tests/slurm/running.h"

using namespace jobfit;
using namespace jobfit::testing;

/// Slurm's own clock: its warning before the time limit, and its hold on a requeued job.
class WaitingTest : public Running {
    Q_OBJECT

private slots:
    void bothAtOnce() {
        QCOMPARE(m_slurm.problem(), QString());
        m_folder.emplace();
        // A limit of 3 min, with the warning 1 min before it.
        Plan overrunning = planRunning("echo partial > \"$JOB_OUTPUT/result\"; sleep 900", onLocalDisk, "1m");
        overrunning.headroom.usual = Percent(200);
        const QString stopped = submit(overrunning);

        // Its segments are cut from 30 min to 6, of which 5 are the warning's.
        writeFile(m_folder->filePath("count.sh"), "count=$(cat \"$JOB_OUTPUT/count\" 2>/dev/null || echo 0)\n"
                                                  "echo \"from $count\"\n"
                                                  "trap 'echo $count > \"$JOB_OUTPUT/count\"; exit' USR1\n"
                                                  "while ((count < 1000)); do\n"
                                                  "    ((SLURM_RESTART_COUNT > 0)) || sleep 0.2\n"
                                                  "    ((++count))\n"
                                                  "done\n"
                                                  "echo $count > \"$JOB_OUTPUT/count\"\n");
        Plan counting =
            planRunning("bash count.sh", QString("shape.segments = true; job.name = 'count'; ") + onLocalDisk, "40m");
        counting.job.resultFolder = "counted";
        const QString segmented = submit(counting);
        QCOMPARE(m_slurm.client("scontrol", {"update", "job=" + segmented, "TimeLimit=6"}).status, 0);

        constexpr int longPatienceMs = 400'000;
        QTRY_COMPARE_WITH_TIMEOUT(state(stopped), "FAILED", longPatienceMs);
        QCOMPARE(exitCode(stopped), "138");
        QCOMPARE(file("out/result"), "partial\n");
        QTRY_COMPARE_WITH_TIMEOUT(state(segmented), "COMPLETED", longPatienceMs);
        QCOMPARE(file("counted/count"), "1000\n");
        const QString log = file("count-" + segmented + ".out");
        QVERIFY2(log.contains(QRegularExpression("from 0\n(.*\n)*from [1-9]")), qPrintable(log));
    }
};

QTEST_GUILESS_MAIN(WaitingTest)
#include "waiting_test.moc"
