#include "core/cluster/hostlist.h"
#include "core/cluster/profile.h"
#include "core/cluster/slurm_accounting.h"
#include "core/cluster/slurm_cluster.h"
#include "core/planner/json.h"
#include "core/slurm/job_status.h"
#include "core/slurm/submission.h"
#include "tests/support/plans.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

using namespace jobfit;
using namespace jobfit::testing;

namespace {

QStringList tiersIn(const QJsonObject& cluster) {
    QStringList tiers;
    for (const QJsonValue tier : cluster["tiers"].toArray()) {
        QStringList figures;
        for (const char* key : {"nodes", "cores", "ram_mib", "gpu_type", "gpus"})
            figures << tier[key].toVariant().toString();
        tiers << figures.join(' ').simplified();
    }
    tiers.sort();
    return tiers;
}

/// Its tiers, or its error.
QString readAs(const QString& text) {
    const Result<Cluster> cluster = parseCluster(text, "lab.txt");
    return cluster ? tiersIn(clusterJson(*cluster)).join("; ") : cluster.error().toString();
}

Sizing sizeWith(const QString& text, const Plan& plan) {
    const Cluster cluster = parseCluster(text, "lab.txt").value();
    return size(plan, defaultRecipe(), &cluster);
}

} // namespace

class DescriptionTest : public QObject {
    Q_OBJECT

private slots:
    void files_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(testPath("data/descriptions")).entryInfoList({"*.txt"}))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }
    void files() {
        QFETCH(QString, path);
        const QJsonObject expected =
            QJsonDocument::fromJson(contentsOf(path.chopped(3) + "expect.json").toUtf8()).object();
        const QString text = contentsOf(path);
        QCOMPARE(kindOfFile(path), FileKind::Cluster);
        if (expected.contains("error")) {
            QVERIFY(readAs(text).contains("scontrol show nodes"));
            return;
        }
        const QString tiers = tiersIn(expected).join("; ");
        QCOMPARE(readAs(text), tiers);
        QCOMPARE(readAs("[me@login1 ~]$ show 2\r\n\r\n" + QString(text).replace('\n', " \r\n") + "\r\n[me@login1 ~]$ "),
                 tiers);
        const Cluster cluster = readCluster(path).value();
        QCOMPARE(writeProfile(cluster), cluster.profileText);
    }

    void texts_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* text, const char* expected) { QTest::newRow(text) << text << expected; };
        row("NodeName=a CPUs=8 RealMemory=191000\nNodeName=b CPUs=8 RealMemory=190987", "2 8 190987 0");
        row("NodeName=a CPUs=8 RealMemory=96000\nNodeName=b CPUs=8 RealMemory=98000", "1 8 96000 0; 1 8 98000 0");
        row("NodeName = a Boards=2 SocketsPerBoard=2 CoresPerSocket=4 ThreadsPerCore=2 CoreSpecCount=1 RealMemory=9",
            "1 30 9 0");
        row("NodeName=a Procs=8 CpuSpecList=0-1,7 RealMemory=9 Gres=gpu:t4:1(S:0,1),gpu:t4:1,shard:8,mps:100",
            "1 5 9 t4 2");
        row("NodeName=a CPUTot=8 OS=Linux #1 SMP RealMemory=9 Reason=x RealMemory=1\n  Gres=gpu:9", "1 8 9 0");
        row("NODES,CPUS,MEMORY,GRES,NODELIST\n3,8,\"16,000\",gpu:2(S:0,1),a[1,3],b", "3 8 16000 2");
        row("NODES(A/I/O/T) S:C:T MEMORY\n1/2/0/3 2:4:2 900", "3 16 900 0");
        row("Sat Jan 02 14:13:43 2027\nNODELIST CPUS MEMORY REASON\na 8 900 bad fan 2", "1 8 900 0");
        row("NodeName=a[3-1] CPUs=8", "lab.txt:1: “a[3-1]” is not a list");
        row("NodeName=a[1-999999999] CPUs=8", "lab.txt:1: “a[1-999999999]” is not a list");
        row("\nNodeName=a CPUs=eight", "lab.txt:2: CPUs is “eight”");
        row("NodeName=a CPUTot=8 RealMemory=9\nNodeName=b Arch=x86", "lab.txt:2: The node b has no CPUTot");
        row("Include nodes.conf\nPartitionName=a Nodes=ALL", "lab.txt: It includes other files");
        row("CPUS MEMORY GRES NODELIST\n8 900 gpu:nvidia_a100_80gbcn1", "lab.txt:2: This row does not fit");
        row("NODES(A/I) CPUS MEMORY NODELIST\n0/0 0 0\n1/1 8 900 a[1-2]", "2 8 900 0");
        row("NODES(A/I) CPUS MEMORY\n10/5 8 900", "15 8 900 0");
        row("PartitionName=a TotalCPUs=8\nCPUS MEMORY\n8 900", "1 8 900 0");
        row("NodeName=a Arch=aarch64 CPUTot=8 RealMemory=9\nNodeName=b CPUTot=8 RealMemory=9", "2 8 9 0");
        row("NodeName=a CPUTot=8 RealMemory=1 FreeMem=900\nNodeName=b CPUTot=8 RealMemory=1 FreeMem=N/A", "2 8 900 0");
        row("NODES CPUS MEMORY\nn/a 8 900", "lab.txt:2: This row does not fit");
        row("CPUS MEMORY GRES\n8 900 gpu:nvidia_a100-sxm4", "lab.txt:2: This row does not fit");
        row("NodeName=a Name=gpu File=/dev/nvidia0", "lab.txt:1: This is a gres.conf");
        row("CLUSTER: a\nCPUS MEMORY NODELIST\n8 900 n1\nCLUSTER: b\nCPUS MEMORY NODELIST\n4 900 n1",
            "lab.txt:4: It describes several clusters");
        row("CLUSTER: a\nCPUS MEMORY NODELIST\n8 900 n1", "1 8 900 0");
        row("main 8 900", "lab.txt: This is not a profile");
    }
    void texts() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(readAs(text).left(expected.startsWith("lab") ? expected.size() : -1), expected);
    }

    void hostlists() {
        QCOMPARE(expandHostlist(u"r[1-2]n[09-10],x y[8]")->join(' '), "r1n09 r1n10 r2n09 r2n10 x y8");
        for (const char16_t* broken : {u"a[1", u"a]1[", u"a[]", u"a[x]", u"a[1-1000]b[1-1000]"})
            QVERIFY(!expandHostlist(broken));
    }

    void cards_data() {
        QTest::addColumn<QString>("node");
        QTest::addColumn<QString>("card");
        const auto row = [](const char* node, const char* card) { QTest::newRow(node) << node << card; };
        row("gpu:A100:1 Features=amd,A100-80GB", "A100 80GB");
        row("gpu:a100:1 Features=256gb", "A100 40GB?");
        row("gpu:nvidia_a100_80gb_pcie:1", "A100 80GB");
        row("gpu:a100_80:1", "A100 80GB");
        row("gpu:a100:1,gpu_mem:no_consume:80G", "A100 80GB");
        row("gpu:tesla_v100-sxm2-32gb:1", "V100 32GB");
        row("gpu:teslaV100:1 Features=gpu32gb", "V100 32GB");
        row("gpu:v100:1 Features=rack32", "V100 16GB?");
        row("gpu:a100:1 Features=vram80", "A100 80GB");
        row("gpu:z9:1 Features=gpu2", "z9?");
        row("gpu:1 Features=ib,l40s", "L40S 48GB");
        row("gpu:l40:1", "L40 48GB");
        row("gpu:h100:1 Features=h100_nvl", "H100 NVL 94GB");
        row("gpu:gh200:1", "GH200 96GB?");
        row("gpu:nvidia_rtx_6000_ada:1", "RTX 6000 Ada 48GB");
        row("gpu:a100_3g.20gb:1", "A100 3g.20gb");
        row("gpu:1g.10gb:1 Features=h100", "H100 1g.10gb");
        row("gpu:z9:1 Features=vram48", "z9 48GB");
        row("gpu:z9:1 Features=512g", "z9?");
        row("gpu:1", "GPU?");
        row("gpu:nvidia_gh200_480gb:1", "GH200 96GB?");
        row("gpu:h100-47:1", "h100-47?");
        row("gpu:a100_3g:1", "a100_3g?");
        row("gpu:A40-8Q:1", "A40 8GB");
        row("gpu:A100-MIG-3g20gb:1", "A100 3g.20gb");
        row("gpu:a100:1 Features=vram16,vram40,vram80", "A100 80GB");
        row("gpu:a100:1 Features=eth_40g,a100-80g", "A100 80GB");
        row("gpu:1 Features=gpu_8g,gpu_48g,gpu_24g", "GPU 48GB");
        row("gpu:1 Features=rack-a10,v100", "GPU?");
        row("gpu:1 Features=a3-highgpu-8g", "GPU?");
    }
    void cards() {
        QFETCH(QString, node);
        QFETCH(QString, card);
        const TierGpus gpus = *parseCluster("NodeName=a RealMemory=9 Gres=" + node, "lab").value().tiers.first().gpus;
        QCOMPARE(gpus.model.name + (gpus.asksMemory ? "?" : ""), card);
    }

    void aCardsSizeIsAskedOnce() {
        const QString text = "ClusterName=elm\nNodeName=a CPUs=8 RealMemory=64000 Gres=gpu:a100:2";
        const Plan plan = planWith("4 60G 8G 1G 1h");
        QVERIFY(diagnosticOf(sizeWith(text, plan), "vram-capacity").remedy.contains("step 1"));
        QVERIFY(stateGpuMemory(*parseCluster(text, "lab.txt"), "a100", gibibyte * 80).and_then(rememberGpuMemory));
        QCOMPARE(sizeWith(text, plan).request.gpuModel, "A100 80GB");
        QVERIFY(!sizeWith(QString(text).replace("elm", "oak"), plan).isReady());
        const QString nameless = text.section('\n', 1);
        QVERIFY(stateGpuMemory(*parseCluster(nameless, "lab.txt"), "a100", gibibyte * 80).and_then(rememberGpuMemory) &&
                sizeWith(nameless, plan).isReady());
        QVERIFY(!sizeWith(QString(nameless).replace("64000", "96000"), plan).isReady());
    }

    void aCardThatCannotBePickedIsNotCountedOn() {
        const QString nodes = "NodeName=DEFAULT CPUs=8 RealMemory=64000\nNodeName=a Gres=gpu:2 "
                              "Features=a40\nNodeName=b Gres=gpu:2 Features=t4";
        QCOMPARE(sizeWith(nodes, planWith("4 30G 8G 1G 1h")).request.constraints, QStringList{"a40"});
        const QString table = "PARTITION CPUS MEMORY GRES NODELIST\nl40s 8 64000 gpu:2 a\nl40s 8 64000 gpu:t4:2 b";
        const Sizing sizing = sizeWith(table, planWith("4 30G 8G 1G 1h", "hardware.tier = 'L40S-48GB'"));
        QVERIFY(!sizing.recommended && codesOf(sizing.diagnostics).contains("vram-mismatch"));
    }

    void aCpuJobRunsWhereEveryNodeHasGpus() {
        const Sizing sizing = sizeWith("NodeName=a CPUs=8 RealMemory=64000 Gres=gpu:mi210:2", planWith("4 0 8G 1G 1h"));
        QVERIFY(sizing.isReady() && sizing.request.totalGpus() == 0 &&
                codesOf(sizing.diagnostics, Severity::Warning).isEmpty());
    }

    void ramThatSlurmDoesNotCountIsNotAskedFor() {
        const Sizing sizing = sizeWith("NodeName=a CPUs=8", planWith("4 0 8G 1G 1h"));
        QVERIFY(sizing.isReady() && sizing.chosenFit()->target.partition.omitMemory);
        QVERIFY(codesOf(sizing.diagnostics).contains("ram-unchecked"));
    }

    void limitsHoldInSlurmsOrder() {
        SlurmDescription slurm =
            *readSlurmDescription("AccountingStorageEnforce=limits\nNodeName=a CPUs=64 RealMemory=9000\n"
                                  "PartitionName=p Nodes=a MaxTime=10:00:00 QOS=own");
        SlurmUser& user = slurm.user.emplace();
        user.defaultAccount = "me";
        user.associations = readAssociationTable(u"me||normal,over,shut||01:00:00|cpu=8,mem=1.50G|||||cpu=2K|||");
        user.qos = readQosTable(
            u"normal|||1.0|20:00:00|cpu=16||||||||||||||\nown|||1.0||cpu=32,billing=5||||||||||||||\n"
            u"over|OverPartQOS,PartitionTimeLimit||1.0|20:00:00|cpu=4||||||||||||||\nshut|||1.0|||||0|||||||||||");
        const Cluster cluster = clusterOf(slurm, "lab").value();
        const Limits usual = cluster.findPartition("p")->limits;
        QVERIFY(usual.time == hour * 10 && usual.cores == 32 && usual.jobRam == mebibyte * 1536 &&
                usual.runningCores == 2048);
        const Limits over = cluster.findPartition("p/over")->limits;
        QVERIFY(over.time == hour * 20 && over.cores == 4);
        QVERIFY(cluster.findPartition("p/shut") == nullptr && cluster.notes.first().contains("billing"));
    }

    void aQosOverridesAnAssociation_data() {
        QTest::addColumn<QString>("association");
        QTest::addColumn<QString>("account");
        QTest::addColumn<QString>("qos");
        QTest::addColumn<int>("cores");
        const auto row = [](const char* association, const char* account, const char* qos, int cores) {
            QTest::addRow("%s, %s, %s", association, account, qos) << association << account << qos << cores;
        };
        row("GrpTRES cpu=2", "GrpTRES cpu=3", "GrpTRES cpu=8", 8);
        row("GrpTRES cpu=4", "GrpTRES cpu=3", "MaxTRESPA cpu=8", 3);
        row("MaxJobs 0", "", "MaxJobsPU 10", 64);
        row("MaxJobs 0", "", "", 0);
        row("MaxSubmit 0", "", "MaxSubmitPU 10", 0);
        row("", "GrpSubmit 0", "", 0);
        row("MaxTRES cpu=2", "", "LimitFactor 4.0", 8);
        row("", "", "Flags Relative MaxTRESPU cpu=10", 64);
    }
    void aQosOverridesAnAssociation() {
        QFETCH(QString, association);
        QFETCH(QString, account);
        QFETCH(QString, qos);
        const auto rowOf = [](const QString& format, const QString& namesAndValues) {
            const QStringList words = namesAndValues.split(' ');
            QStringList cells;
            for (const QString& column : format.section('=', 1).split(','))
                cells << (words.contains(column) ? words.at(words.indexOf(column) + 1) : QString());
            return cells.join('|');
        };
        SlurmDescription slurm = *readSlurmDescription(
            "AccountingStorageEnforce=limits\nNodeName=a CPUs=64 RealMemory=9000\nPartitionName=p Nodes=a");
        SlurmUser& user = slurm.user.emplace();
        user.associations = readAssociationTable(rowOf(associationFormat, "Account me QOS normal " + association));
        user.accounts = readAccountTable(rowOf(accountFormat, "Account me " + account));
        user.qos = readQosTable(rowOf(qosFormat, "Name normal " + qos));
        const Result<Cluster> cluster = clusterOf(slurm, "lab");
        QTEST(cluster ? cluster->partitions.first().limits.cores.value_or(64) : 0, "cores");
    }

    void threadsCountOnlyWhereSlurmHandsThemOut() {
        for (const int cpus : {32, 64}) {
            const QString node =
                QString("NodeName=a CPUs=%1 Sockets=2 CoresPerSocket=16 ThreadsPerCore=2 RealMemory=9").arg(cpus);
            QCOMPARE(parseCluster(node, "lab")->tiers.first().threadsPerCore, cpus / 32);
        }
    }

    void refusalsAreExplained() {
        QVERIFY(slurm::explainRefusal("QOSGrpCPUMinutesLimit").startsWith("The account has too little"));
        QVERIFY(slurm::explainRefusal("QOSMaxCpuMinutesPerJobLimit").startsWith("Its cores times its time"));
        QVERIFY(slurm::explainRefusal("QOSMaxBillingPerJob\nJob violates accounting/QOS policy")
                    .startsWith("It is over a limit"));
    }

    void theShippedProfilesSurviveWriting() {
        for (Cluster cluster : installedClusters().items) {
            cluster.profileText = writeProfile(cluster);
            QVERIFY(parseProfile(cluster.profileText, cluster.id + ".toml") == cluster);
        }
    }

    void waitingIsExplained() {
        QVERIFY(slurm::explainWaiting("QOSMaxCpuMinutesPerJobLimit").startsWith("It can never start"));
        QVERIFY(slurm::explainWaiting("QOSMaxJobsPerUserLimit").startsWith("You or your group"));
        QCOMPARE(slurm::explainWaiting("Novel"), "Slurm's reason: Novel.");
    }
};

QTEST_GUILESS_MAIN(DescriptionTest)
#include "description_test.moc"
