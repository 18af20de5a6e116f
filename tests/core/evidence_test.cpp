#include "core/evidence/combining.h"
#include "core/evidence/description.h"
#include "core/evidence/reading.h"
#include "core/plan/plan_file.h"
#include "core/planner/json.h"
#include "tests/support/plans.h"

#include <QBuffer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QStringEncoder>

using namespace jobfit;
using namespace jobfit::testing;

namespace {

Result<QList<Usage>> readBytes(QByteArray bytes) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return readEvidence(buffer, "input").and_then([](const QList<Usage>& usages) {
        return requireFigures(usages).transform([&] { return usages; });
    });
}

/// The figures in words, or the refusal.
QString answerTo(const QByteArray& bytes) {
    const Result<QList<Usage>> usages = readBytes(bytes);
    return usages ? usageInWords(combined(*usages)).join(", ") : usages.error().toString();
}

QFileInfoList samples() {
    QFileInfoList files = QDir(testPath("data/evidence")).entryInfoList(QDir::Files);
    files.removeIf([](const QFileInfo& file) { return file.fileName().endsWith(".expect.json"); });
    return files;
}

/// With quotes, an empty first column, a title and empty rows, and where asked for, decimal commas.
QString asSpreadsheet(const QString& table, QChar separator, bool decimalComma) {
    QString saved = "My jobs" + QString(3, separator) + '\n';
    const QChar original = table.contains('|') ? '|' : table.contains('\t') ? '\t' : ',';
    for (const QString& line : table.split('\n', Qt::SkipEmptyParts)) {
        QStringList cells = line.split(original);
        for (QString& cell : cells) {
            bool isNumber = false;
            const double number = cell.toDouble(&isNumber);
            cell = isNumber ? QString::number(number, 'g', 15).replace('.', decimalComma ? ',' : '.') : cell.trimmed();
            if (cell.contains(separator) || cell.contains(' '))
                cell = '"' + cell + '"';
        }
        saved += separator + cells.join(separator) + '\n' + QString(cells.size(), separator) + '\n';
    }
    return saved;
}

} // namespace

class EvidenceTest : public QObject {
    Q_OBJECT

    static void addSamples() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : samples())
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }

private slots:
    void samplesGiveTheirAnswers_data() { addSamples(); }
    void samplesGiveTheirAnswers() {
        QFETCH(QString, path);
        const QJsonObject expected =
            QJsonDocument::fromJson(contentsOf(path.section('.', 0, -2) + ".expect.json").toUtf8()).object();
        const Result<QList<Usage>> usages = readBytes(contentsOf(path).toUtf8());
        QCOMPARE(usages.has_value(), !expected.contains("error"));
        if (!usages) {
            QVERIFY(usages.error().message.contains("Run: "));
            return;
        }
        const QJsonObject found = usageJson(combined(*usages));
        for (const char* key : {"cpu_cores", "ram_bytes", "vram_bytes", "gpus", "storage_bytes", "elapsed_seconds"}) {
            QVERIFY2(found.contains(key) == expected.contains(key), key);
            QVERIFY2(qAbs(found[key].toDouble() - expected[key].toDouble()) <= 0.001 * expected[key].toDouble(), key);
        }
        QCOMPARE(found["lower_bounds"].toArray(), expected["lower_bounds"].toArray());
    }

    void howeverTheyAreSaved_data() { addSamples(); }
    void howeverTheyAreSaved() {
        QFETCH(QString, path);
        const QString text = contentsOf(path);
        const QString clean = answerTo(text.toUtf8());
        const QString crlf = QString(text).replace("\n", "\r\n");
        QCOMPARE(answerTo(crlf.toUtf8()), clean);
        QCOMPARE(answerTo("\xEF\xBB\xBF" + text.toUtf8()), clean);
        QCOMPARE(answerTo(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(crlf)), clean);
        QCOMPARE(answerTo(("    " + QString(text).replace("\n", "\n    ")).toUtf8()), clean);
        QCOMPARE(answerTo(QString(text).replace("\n", "\n\n").toUtf8()), clean);
        QCOMPARE(answerTo(QString(text).replace(' ', QChar::Nbsp).toUtf8()), clean);
        const QByteArray log = "Epoch 3: 50%|#####     | 5/10 [00:01<00:01]\r10 batches done\nloss: 0.25\n";
        QCOMPARE(answerTo(log.repeated(9000) + "[me@login ~]$ cat out\n" + text.toUtf8() + '\n' + log), clean);
    }

    void asASpreadsheetSavesThem_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : samples()) {
            if (file.fileName().contains(QRegularExpression("parsable(?!_no_header)|nextflow|snakemake|units_loop")))
                QTest::newRow(qPrintable(file.fileName())) << file.filePath();
        }
    }
    void asASpreadsheetSavesThem() {
        QFETCH(QString, path);
        const QString text = contentsOf(path);
        QCOMPARE(answerTo(asSpreadsheet(text, ',', false).toUtf8()), answerTo(text.toUtf8()));
        QCOMPARE(answerTo(asSpreadsheet(text, ';', true).toUtf8()), answerTo(text.toUtf8()));
        QCOMPARE(answerTo(asSpreadsheet(text, '\t', true).toUtf8()), answerTo(text.toUtf8()));
    }

    void aRealSlurm_data() {
        QTest::addColumn<QString>("answer");
        const std::initializer_list<std::pair<const char*, const char*>> rows{
            {"sacct-multitask-P.txt", "0.34 cores, RAM 1004.9 MB, time 12 s"},
            {"sacct-multinode-P.txt", "0.67 cores, RAM 802.3 MB, time 6 s, 2 nodes"},
            {"sacct-multinode.json", "0.67 cores, RAM 802.3 MB, time 6 s, 2 nodes"},
            {"seff-multinode.txt", "0.67 cores, RAM 803.8 MB, time 6 s, 2 nodes"},
            {"sacct-timeout-P.txt", "0.01 cores, RAM at least 4.56 MB, time at least 1 min 15 s"},
            {"sacct-timeout.json", "0.01 cores, RAM at least 4.56 MB, time at least 1 min 15 s"},
            {"sacct-array.json", "2 runs, 0.01 cores, time 1 s"},
            {"sacct-gpu-P.txt", "0.05 cores, time 1 s, 1 GPU"},
            {"sacct-unsampled-P.txt", "0.09 cores, time 12 s"},
            {"seff-unsampled.txt", "0.09 cores, time 12 s"},
            {"seff-overmemorykill.txt", "RAM at least 292.1 MB, time at least 1 s"}};
        for (const auto& [file, answer] : rows)
            QTest::newRow(file) << answer;
    }
    void aRealSlurm() {
        QTEST(answerTo(contentsOf(testPath("data/slurm-22.05/") + QTest::currentDataTag()).toUtf8()), "answer");
    }

    void otherForms_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("answer");
        const auto row = [](const char* name, const QByteArray& text, const char* answer) {
            QTest::newRow(name) << text << answer;
        };
        row("sacct -p, with a pipe in the name",
            "JobID|JobName|Elapsed|MaxRSS|\n7|a|b|01:00:00||\n7.batch|batch|01:00:00|2G|\n", "RAM 2 GB, time 1 h");
        row("an array's spread",
            "JobID|Elapsed|MaxRSS\n7_1|00:10:00|\n7_1.batch|00:10:00|1G\n7_2|00:30:00|\n7_2.batch|00:30:00|3G\n7_[3-9]|"
            "00:00:00|\n",
            "2 runs, RAM 1 GB to 3 GB, time 10 min to 30 min");
        row("no JobID",
            "   Elapsed     MaxRSS \n---------- ---------- \n  00:10:00            \n  00:10:01     20480K \n",
            "RAM 20 MB, time 10 min");
        row("a name padded by bytes",
            "JobID   JobName    Elapsed\n----- --------- ----------\n7        训练   00:10:00\n", "time 10 min");
        row("retyped headings", "Job ID;Elapsed;Max RSS\n7.batch;00:10:00;1 048 576 K\n", "RAM 1 GB, time 10 min");
        row("--noconvert", "JobID|MaxRSS\n7.batch|1073741824\n", "RAM 1 GB");
        row("a limit for each core",
            "JobID|State|NCPUS|ReqMem|MaxRSS\n7|OUT_OF_MEMORY|4|2Gc|\n7.batch|OUT_OF_MEMORY|4|2Gc|1G\n",
            "RAM at least 8 GB");
        row("a step killed in a job that completed",
            "JobID|State|ReqMem|MaxRSS\n7|COMPLETED|4G|\n7.0|OUT_OF_MEMORY||1G\n", "RAM at least 4 GB");
        row("time's short form",
            "Command terminated by signal 9\n24.00user 0.68system 0:12.34elapsed 200%CPU (0avgtext+0avgdata "
            "2048maxresident)k\n",
            "2 cores, RAM at least 2 MB, time at least 13 s");
        row("the shell's time", "real\t2m0,000s\nuser\t7m50,000s\nsys\t0m10,000s\n", "4 cores, time 2 min");
        row("an absurd figure from PyTorch",
            "CUDA out of memory. Tried to allocate 1.00 GiB. GPU 0 has a total capacity of 24.00 GiB of which 0 bytes "
            "is free. "
            "Including non-PyTorch memory, this process has 17179869184.00 GiB memory in use. Of the allocated memory "
            "20.00 GiB is allocated by PyTorch, and "
            "2.00 GiB is reserved by PyTorch but unallocated.",
            "GPU memory at least 23 GB");
        row("a kill, then the epilog",
            "slurmstepd: error: Detected 1 oom-kill event(s) in StepId=7.batch cgroup.\nJob ID: 7\nResources: "
            "cpu=2,mem=16G,node=1\n"
            "Rsrc Used: cput=01:00:00,walltime=00:30:00,mem=9G\n",
            "RAM at least 16 GB, time at least 30 min");
        row("steps side by side, then one alone",
            "JobID|Start|Elapsed|MaxRSS\n7|2027-01-01T23:59:00|10:00:00|\n7.0|2027-01-01T23:59:00|00:05:00|1G\n7.1|"
            "2027-01-02T00:03:00|00:01:00|2G\n7.2|2027-01-02T00:04:00|09:55:00|2.5G\n",
            "RAM 3 GB, time 10 h");
        row("the same without their starts",
            "JobID|Elapsed|MaxRSS\n7|10:00|\n7.0|10:00|1G\n7.1|09:00|1G\n7.2|09:00|1G\n", "RAM 3 GB, time 10 min");
        row("steps in turn", "JobID|Elapsed|MaxRSS\n7|10:00|\n7.0|05:01|1G\n7.1|05:00|1G\n", "RAM 1 GB, time 10 min");
        row("a limit that Slurm rounded up",
            "JobID|State|ReqMem|AllocTRES|MaxRSS\n7|OUT_OF_MEMORY|2G|cpu=2,mem=4G|\n7.batch|OUT_OF_MEMORY||cpu=2,mem="
            "4G|1G\n",
            "RAM at least 4 GB");
        row("time under srun --label", " 0: \tMaximum resident set size (kbytes): 2048\n 0: \tExit status: 0\n",
            "RAM 2 MB");
        row("du of a neighbour", "2G\t.\n1G\t../other\n", "storage 3 GB");
        row("du of a part, then the rest", "$ du -sh a/b a\n20G\ta/b\n2G\ta\n", "storage 22 GB");
        row("du again, after a clean-up", "$ du -sh a/*\n20G\ta/b\n10G\ta/c\n$ du -sh a\n10G\ta\n", "storage 30 GB");
        row("du into a pipe", "$ du -sm a | grep -B1 a\n22\ta\n", "storage 22 MB");
        row("processes minutes apart",
            "timestamp, gpu_uuid, pid, used_gpu_memory [MiB]\n2027/01/01 10:00:00.1, GPU-a, 1, 1024\n2027/01/01 "
            "10:05:00.1, GPU-a, 2, 1024\n2027/01/01 10:05:00.2, GPU-a, 3, 1024\n",
            "GPU memory 2 GB, 1 GPU");
        row("du in bytes", "$ du -sB1 a\n2097152\ta\n", "storage 2 MB");
        row("du in megabytes", "$ du -s --block-size=1M a\n22\ta\n", "storage 22 MB");
        row("processes on one card", "gpu_uuid, pid, used_gpu_memory [MiB]\nGPU-a, 1, 1024 MiB\nGPU-a, 2, 1024 MiB\n",
            "GPU memory 2 GB, 1 GPU");
        row("one process after another",
            "gpu_uuid, pid, used_gpu_memory [MiB]\nGPU-a, 1, 1024\nGPU-a, 1, 1024\nGPU-a, 2, 2048\nGPU-a, 2, 2048\n",
            "GPU memory 2 GB, 1 GPU");
        row("what the driver reserves", "index, memory.total, memory.free\n0, 81920, 71680\n1, 81920, 81052\n",
            "GPU memory 10 GB, 1 GPU");
        row("du of siblings", "1G\tdata\n2G\tdata2\n", "storage 3 GB");
        row("du in blocks, with a total", "1024\t/a/b\n3072\t/a\n1024\t/c\n4096\ttotal\n", "storage 4 MB");
        row("du -b, sorted", "$ du -b x | sort -rn\n2097152\tx\n1048576\tx/y\n", "storage 2 MB");
        row("a raw trace", "name\tstatus\trealtime\t%cpu\tpeak_rss\nA\tCOMPLETED\t90000\t250.0\t1073741824\n",
            "2.5 cores, RAM 1 GB, time 1 min 30 s");
        row("one column of nvidia-smi", "memory.used [MiB]\n1024 MiB\n2048 MiB\n", "GPU memory 2 GB");
        row("a disk error", "OSError: [Errno 122] Disk quota exceeded\n",
            "input: The run filled its disk or quota. But this gives no amount. Run: du -sh FOLDER");
        row("a picture", QByteArray("\x89PNG\r\n\x1a\n\0\0\0\0", 12),
            "input: Is not text. If it is a spreadsheet, save it as CSV; if compressed, unpack it.");
    }
    void otherForms() {
        QFETCH(QByteArray, text);
        QTEST(answerTo(text), "answer");
    }

    void aRowThatLostItsStartIsLeftOut() {
        QCOMPARE(answerTo("s\th:m:s\tmax_rss\tmax_vms\n60\t0:01:00\t1024\t9999\n:00\t2048\t9999\n"),
                 "RAM 1 GB, time 1 min");
    }

    void refusals_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "It is empty";
        QTest::newRow("a plain log") << QByteArray("3 epochs\n5\tapples\n7B parameters\nuser 12\n")
                                     << "nothing that jobfit knows";
        QTest::newRow("unknown job") << QByteArray("JobID|Elapsed|MaxRSS\n") << "no jobs";
        QTest::newRow("cut-off JSON")
            << contentsOf(testPath("data/evidence/sacct_json_2505_gpu.json")).left(5000).toUtf8() << "cut off";
        QTest::newRow("idle GPU") << QByteArray("index, memory.used [MiB]\n0, 3 MiB\n") << "while the program runs";
        QTest::newRow("time limit")
            << QByteArray("slurmstepd: error: *** JOB 42 ON n1 CANCELLED AT 2026-01-01T00:00:00 DUE TO TIME LIMIT ***")
            << "time limit. But this gives no amount. Run: sacct -j 42";
    }
    void refusals() {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        QVERIFY2(answerTo(text).contains(cause), qPrintable(answerTo(text)));
    }

    void doubts_data() {
        QTest::addColumn<QString>("doubt");
        const std::initializer_list<std::pair<const char*, const char*>> rows{
            {"evidence/sacct_table_steps.txt", "cpu-average"},
            {"evidence/sacct_parsable_mpi_per_task.txt", "cpu-capped"},
            {"evidence/pace_summary_unsampled.txt", "short-run"},
            {"slurm-22.05/seff-shared.txt", "forks-counted"},
            {"slurm-22.05/seff-multinode.txt", "nodes-summed"},
            {"evidence/time_v_two_runs.txt", "one-process"},
            {"evidence/nvidia_table_two_gpus.txt", "snapshot"},
            {"evidence/sacct_parsable_gpumem_summed.txt", "gpus-summed"},
            {"evidence/cuda_oom_shared_gpu.txt", "gpu-shared"},
            {"evidence/du_human_nested.txt", "folders-unread"}};
        for (const auto& [file, doubt] : rows)
            QTest::newRow(file) << doubt;
    }
    void doubts() {
        QFETCH(QString, doubt);
        Plan plan;
        plan.evidence = readEvidenceFile(testPath("data/") + QTest::currentDataTag()).value();
        QVERIFY(codesOf(sizeOn("pace-ice", plan).diagnostics).contains(doubt));
    }

    void endlessNamesAndLinesStayBounded() {
        QByteArray table = "JobID|JobName|Elapsed\n";
        for (int job = 1; job <= 5000; ++job)
            table += QByteArray::number(job) + "|name" + QByteArray::number(job) + "|00:01:00\n";
        const QList<Usage> usages = readBytes(QByteArray(3'000'000, 'x') + '\n' + table).value();
        QCOMPARE(usages.size(), 41);
        QCOMPARE(combined(usages).runs, 5000);
    }

    void damagedSamplesGiveAPlanThatReopens() {
        QRandomGenerator random(1);
        int read = 0;
        for (const QFileInfo& file : samples()) {
            for (int round = 0; round < 30; ++round) {
                QByteArray bytes = contentsOf(file.filePath()).toUtf8();
                const QByteArrayList pieces{"99999999999999999999", "|", "\n", "-", ":", "\"", "0", "E+308", ",", ""};
                for (int edit = 0; edit < 3; ++edit)
                    bytes.replace(random.bounded(bytes.size()), random.bounded(3),
                                  pieces.at(random.bounded(pieces.size())));
                Plan plan;
                plan.evidence = readBytes(bytes).value_or(QList<Usage>());
                read += plan.evidence.isEmpty() ? 0 : 1;
                QVERIFY2(parsePlan(planText(plan), {}).value_or(Plan()) == plan, bytes.constData());
                QVERIFY(sizeOn("pace-ice", plan).request.time > Duration());
            }
        }
        QVERIFY(read > 500);
    }
};

QTEST_GUILESS_MAIN(EvidenceTest)
#include "evidence_test.moc"
