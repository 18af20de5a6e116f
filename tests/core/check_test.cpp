#include "core/script/check.h"
#include "core/script/text_diff.h"
#include "tests/support/plans.h"
#include "tests/support/random_plans.h"
#include "tests/support/random_scripts.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace jobfit;
using namespace jobfit::testing;

namespace {

/// Lines 2 onwards are `lines`, with `@` for `#SBATCH`. Memory, time and a command are added unless it has them.
QString scriptWith(QString lines) {
    lines.replace(QRegularExpression("(^|\n|\n[ \t]+)@"), "\\1#SBATCH ");
    QString usual;
    if (!lines.contains("mem"))
        usual += " --mem=32G";
    if (!lines.contains("time") && !lines.contains(QRegularExpression("[^a-z]-t")))
        usual += " --time=1:00:00";
    const bool hasCommand = lines.contains(QRegularExpression("(^|\n)[a-zA-Z.]"));
    return "#!/bin/bash\n#SBATCH" + usual + '\n' + lines + (hasCommand ? "\n" : "\n./program\n");
}

/// The errors and warnings as `code:line`, where the first of a test's own lines is 1.
QString findingsOf(const Diagnostics& found) {
    QStringList all;
    for (const Diagnostic& one : found) {
        if (one.severity != Severity::Note)
            all << one.code + ':' + QString::number(std::max(0, *one.line - 2));
    }
    return all.join(' ');
}

/// Every fix of every finding can be applied.
void applyEachFix(const QString& script, const CheckContext& context) {
    for (const Diagnostic& found : checkScript(script, context)) {
        QVERIFY(!found.message.isEmpty() && !found.remedy.isEmpty() && found.line >= 1);
        for (const Fix& fix : found.fixes)
            QVERIFY2(withEdits(script, fix.edits) != script, qPrintable(found.code + '\n' + script));
    }
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void cases_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(testPath("data/checks")).entryInfoList({"*.sbatch"}))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }
    void cases() {
        QFETCH(QString, path);
        const QJsonObject answer =
            QJsonDocument::fromJson(contentsOf(path.chopped(6) + "expect.json").toUtf8()).object();
        QSet<int> expected;
        for (const auto& finding : answer["findings"].toArray())
            expected << finding.toObject()["line"].toInt();
        QSet<int> flagged;
        for (const Diagnostic& found : checkScript(readScriptFile(path).value())) {
            if (found.severity != Severity::Note)
                flagged << *found.line;
        }
        QCOMPARE(flagged, expected);
    }

    void mistakes_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("findings");
        // Null where the mistake takes a decision, and so stays.
        QTest::addColumn<QString>("fixed");
        const auto row = [](const char* lines, const char* findings, const char* fixed = nullptr) {
            QTest::newRow(lines) << QString(lines) << QString(findings) << QString(fixed);
        };
        row("@—mem=4G # or – so", "typography:1", "@--mem=4G # or – so");
        row("@–J fit –mem 4G", "typography:1", "@-J fit --mem 4G");
        row("@--mem\u00a04G", "typography:1", "@--mem 4G");
        row("@-J “my job”", "typography:1", "@-J \"my job\"");
        row("@--mem= 4G", "equals-sign:1", "@--mem=4G");
        row("@--job-name =a", "equals-sign:1", "@--job-name=a");
        row("@-J=a", "equals-sign:1", "@-J a");
        row("@-mem=2G", "single-dash:1", "@--mem=2G");
        row("@-partition=gpu", "single-dash:1", "@--partition=gpu");
        row("@--cpus_per_task=2", "unknown-option:1", "@--cpus-per-task=2");
        row("@--partiton gpu", "unknown-option:1", "@--partition gpu");
        row("@--memory=4G", "unknown-option:1");
        row("@--cpus=2", "ambiguous-option:1");
        row("@mem=4G", "stray-word:1", "@--mem=4G");
        row("@--mem=4 GB", "stray-word:1", "@--mem=4GB");
        row("@--job-name=my job", "stray-word:1");
        row("@--job-name=bob's", "open-quote:1");
        row("@-J\n@--mem=2G", "missing-value:1 no-memory:0");
        row("@--requeue=yes", "unwanted-value:1");
        row("@--mem=1.5G", "bad-value:1", "@--mem=1536M");
        row("@--mem=48GiB", "bad-value:1", "@--mem=48G");
        row("@--time=2h", "bad-value:1", "@--time=02:00:00");
        row("@--gres=gpu:1:V100", "bad-value:1", "@--gres=gpu:V100:1");
        row("@--gres=GPU=1", "bad-value:1", "@--gres=gpu:1");
        row("@--array=1-$N", "bad-value:1");
        row("@-c 2\n@--cpus-per-gpu=2 -G 1", "exclusive-options:2");
        row("@-n 5 -N 2 --ntasks-per-node=2\nsrun a", "layout:1");
        row("@-J a\n  @--mem=4G", "indented-directive:2", "@-J a\n@--mem=4G");
        row("#sbatch --mem=4G", "misspelt-directive:1", "@--mem=4G");
        row("#SBTACH --mem=4G", "misspelt-directive:1", "@--mem=4G");
        row("# SBATCH --mem=4G", "misspelt-directive:1");
        row("module load a\n@--mem=4G\n./b", "late-directive:2", "@--mem=4G\nmodule load a\n./b");
        row("#PBS -l nodes=2", "other-scheduler:1");
        row("@-o log-$SLURM_JOB_ID-${USER}.out", "unexpanded:1", "@-o log-%j-%u.out");
        row("@--chdir=~/work", "unexpanded:1");
        row("@--mem-per-cpu=2", "bare-size:1", "@--mem-per-cpu=2G");
        row("@--mem=128", "bare-size:1");
        row("@--mem=0", "all-memory:1");
        row("@--time=48:00", "time-in-minutes:1");
        row("@--time=24", "time-in-minutes:1");
        row("@--time=0", "unlimited-time:1");
        row("# no mem, no time", "no-memory:0 no-time:0");
        row("@--mem=4G\n@--mem=8G", "repeated-option:1");
        row("@--job-name=run#2", "cut-value:1");
        row("@--mail-type=END,DONE", "mail-type:1");
        row("@--array=1-9 -o a.out", "shared-log:1", "@--array=1-9 -o a-%A_%a.out");
        row("@--array=1-9 -e %A.err", "shared-log:1", "@--array=1-9 -e %A_%a.err");
        row("@-o logs/%j.out", "log-folder:1");
        row("@-N 2\n@--ntasks-per-node=4\npython a.py # not srun", "no-launcher:1 no-launcher:2");
        row("@--gres=gpu:2 -c 8\npython a.py", "idle-gpus:1");
        row("@-c 4\nexport OMP_NUM_THREADS=16\n./a", "thread-count:2");
        row("@-c 16\nOMP_NUM_THREADS=4 ./a", "thread-count:2");
        row("bwa mem -t 8 ref reads", "no-memory:0 no-time:0 thread-count:1");
        row("./a --threads \"$SLURM_CPUS_PER_TASK\"", "no-time:0 unset-variable:1");
        row("@-n 4\nmpirun -np 16 ./a", "rank-count:2");
        row("python a.py –epochs 3", "typography:1");
        row("module load conda\nconda activate x\n./a", "conda-hook:2",
            "module load conda\neval \"$(\"${CONDA_EXE:-conda}\" shell.bash hook)\"\nconda activate x\n./a");
        row("cp in \"$TMPDIR\"\ncd \"$TMPDIR\"\n./a in", "results-on-local-disk:3");
        row("w=$TMPDIR/w\n./a --out \"$w/r\"", "results-on-local-disk:2");
        row("python a.py\necho done", "hidden-failure:2",
            "python a.py\njob_status=$?\necho done\nexit \"$job_status\"");
        row("python a.py \\\n  b\nexit 0", "hidden-failure:3",
            "python a.py \\\n  b\njob_status=$?\nexit \"$job_status\"");
        row("python a.py | tee log", "hidden-failure:1", "set -o pipefail\npython a.py | tee log");
        row("python a.py &", "no-wait:1");
        row("note='conda activate'\nconda activate x\n./a", "conda-hook:2",
            "note='conda activate'\neval \"$(\"${CONDA_EXE:-conda}\" shell.bash hook)\"\nconda activate x\n./a");
        row("@--gres=gpu=1", "slurm-version:1", "@--gres=gpu:1");
        row("@--cpus-per-gpu=2", "slurm-version:1");
        row("./a\ncp out ~/b", "hidden-failure:2",
            "./a\njob_status=$?\ncp out ~/b\nexit $((job_status ? job_status : $?))");
        row("./a\ngrep -c WARN log\necho done", "hidden-failure:3",
            "./a\njob_status=$?\ngrep -c WARN log\necho done\nexit \"$job_status\"");
        row("yes | ./a | tee log", "hidden-failure:1");
        row("test -n \"$E\" || conda activate x\n./a", "conda-hook:1",
            "test -n \"$E\" || { eval \"$(\"${CONDA_EXE:-conda}\" shell.bash hook)\" && conda activate x; }\n./a");
        row("@-N 4\necho \"On $SLURM_JOB_NODELIST, with srun\"\n./a", "no-launcher:1");
        row("@--gres=gpu:2 -c 8\ntorchrun --nproc_per_node=1 a.py", "idle-gpus:1");
        row("@-n 8\nexport OMP_NUM_THREADS=8\nmpirun ./a", "thread-count:2");
        row("@-c 8\nsrun -n 8 ./a", "rank-count:2");
        row("@-n 32\nmpirun -np 4 ./a", "rank-count:2");
        row("./a \\ \n  b", "broken-continuation:1", "./a \\\n  b");
        row("./a --title “b”", "typography:1");
        row("@--mem=4G\nmodule load a\n@--mem-per-cpu=2G\n./b", "late-directive:3");
        row("module load a\n@--cpus-per-task=$N\n./b", "late-directive:2");
        row("for i in 1 2; do\n./a &\nsleep 1\ndone", "no-wait:2");
        row("@-c 8\nmpirun -np 8 ./a", "rank-count:2");
        row("@--gpus-per-node=V100:1\n./a $SLURM_GPUS_PER_NODE", "typed-variable:2",
            "@--gpus-per-node=V100:1\n./a ${SLURM_GPUS_PER_NODE##*:}");
        row("@--time=1:00:00 --time-min=4:00:00", "layout:1");
        row("@-N 1 -n 4\nmpirun -np $SLURM_NTASKS_PER_NODE ./a", "unset-variable:2");
        row("micromamba activate x\n./a", "conda-hook:1",
            "eval \"$(\"${MAMBA_EXE:-micromamba}\" shell hook --shell bash)\"\nmicromamba activate x\n./a");
        row("./a\n@--gres=gpu:4", "late-directive:2");
    }
    void mistakes() {
        QFETCH(QString, lines);
        QFETCH(QString, fixed);
        const QString script = scriptWith(lines);
        QTEST(findingsOf(checkScript(script)), "findings");
        QCOMPARE(withCertainFixes(script), fixed.isNull() ? script : scriptWith(fixed));
        if (!fixed.isNull())
            QCOMPARE(findingsOf(checkScript(scriptWith(fixed))), "");
        applyEachFix(script, {});
    }

    void aFixedScriptFailsWithItsProgram_data() {
        QTest::addColumn<QString>("lines");
        for (const char* lines :
             {"sh -c \"exit $1\" &\nsh -c : &\nwait\necho done",
              "for i in \"$1\" 0; do sh -c \"exit $i\" >/dev/null 2>&1 & done; wait",
              "set -u\n(sh -c \"exit $1\") &\nwait", "sh -c \"exit $1\"\nif [ $? -ne 0 ]; then\n  echo failed\nfi"})
            QTest::newRow(lines) << QString(lines);
    }
    void aFixedScriptFailsWithItsProgram() {
        QFETCH(QString, lines);
        const QString script = scriptWith(lines);
        const auto statusOf = [](const QString& text, const char* given) {
            return run("bash", {"-c", text, "job", given}).status;
        };
        const Diagnostics found = checkScript(script);
        QCOMPARE(codesOf(found), QStringList{"hidden-failure"});
        QCOMPARE(statusOf(script, "7"), 0);
        QVERIFY(!found.first().fixes.isEmpty());
        const QString fixed = withEdits(script, found.first().fixes.first().edits);
        QCOMPARE(findingsOf(checkScript(fixed)), "");
        QCOMPARE(statusOf(fixed, "7"), 7);
        QCOMPARE(statusOf(fixed, "0"), 0);
    }

    void theFileAsAWhole_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("code");
        const QString rest = "#SBATCH --mem=4G -t 90\n./a\n";
        QTest::newRow("CRLF") << QString("#!/bin/bash\n" + rest).replace("\n", "\r\n") << "line-ends";
        QTest::newRow("CR") << QString("#!/bin/bash\n" + rest).replace("\n", "\r") << "line-ends";
        QTest::newRow("BOM") << QChar(QChar::ByteOrderMark) + ("#!/bin/bash\n" + rest) << "byte-order-mark";
        QTest::newRow("no #!") << rest << "interpreter";
        QTest::newRow("no !") << "#/bin/bash\n" + rest << "interpreter";
        QTest::newRow("no slash") << "#!bin/bash\n" + rest << "interpreter";
    }
    void theFileAsAWhole() {
        QFETCH(QString, script);
        QTEST(codesOf(checkScript(script), Severity::Error).join(' '), "code");
        QCOMPARE(withCertainFixes(script), "#!/bin/bash\n#SBATCH --mem=4G -t 90\n./a\n");
    }

    void noFalseAlarm_data() {
        QTest::addColumn<QString>("lines");
        for (const char* lines :
             {"@--job=a --cpus-per-t 2 -Hv\n@--mem 4g\n@--time=30:00",
              "@--exclusive --mem=0\nOMP_NUM_THREADS=64 ./a",
              "@--mem=500 -t 5",
              "##SBATCH --mem=1\n#!SBATCH --mem=2\n# SBATCH --mem=3G\n@--mem=4G",
              "# sbatch --array=1-3 this.sh\n#sbatch -a 1-3 this.sh",
              "@-J \"a – b #2\" --comment='costs $5' -o /dev/null",
              "@-J bob’s–run",
              "@--array=1-9 -o %j.out -e %x_%3a.err",
              "sbatch <<EOF\n#!/bin/bash\n@--mem=1G\nconda activate x\nEOF\n#@--mem=1\n",
              "sbatch <<-'END'\n\t@-c 4\n\tEND\n./a",
              "echo \"\n@--gres=gpu\n\" >a\n./a $((1 << 2))\n",
              "@-N 2 --ntasks-per-node=4 -c 2\nexport OMP_NUM_THREADS=2\nsrun ./a",
              "@-n 8\nmpirun -np $SLURM_NTASKS ./a -n 100",
              "@-N 1 -n 4\nfor i in 1 2 3 4; do ./a $i & p+=($!); done\nfor i in ${p[@]}; do wait $i || exit; done",
              "./a\nif [ $? -ne 0 ]; then echo failed; exit 1; fi",
              "./a && { echo done; date; }",
              "if ./a; then echo done; else exit 1; fi",
              "@--gres=gpu:4 -c 16\nexport OMP_NUM_THREADS=4\ntorchrun --nproc_per_node=4 a.py",
              "@--gpus-per-node=2 --ntasks-per-node=2 -c 2\nsrun python a.py",
              "@-c 8\nexport OMP_NUM_THREADS=1\npython a.py --workers 8",
              "source ~/conda/etc/profile.d/conda.sh\nconda activate x\n./a",
              "source activate x\n./a",
              "conda run --no-capture-output -n e python a.py --save-model --epochs 3 -o - >a.log",
              "set -e\ncd $TMPDIR\n./a >out\ncp out $SLURM_SUBMIT_DIR 2>/dev/null",
              "set -e\ncd $TMPDIR\n./a >out\nrsync -av ./ $SLURM_SUBMIT_DIR/ --exclude in",
              "set -e\nwget -O $TMPDIR/d.tgz a\nSTAR --outTmpDir $TMPDIR/star",
              "@-N 1 -n 8\nblastn -num_threads $SLURM_NTASKS",
              "@-n 8\n$MPIEXEC $FLAGS ./a",
              "./a || die failed\necho done",
              "./a\nrc=$?\necho done\n[ $rc -eq 0 ]",
              "./a | tee log\necho \"${PIPESTATUS[0]}\"",
              "if [ -n \"$SLURM_CPUS_PER_TASK\" ]; then n=$SLURM_CPUS_PER_TASK; fi\n./a",
              "set -euo pipefail\ncd \"$TMPDIR\"\n./a | tee log\ncp -r out \"$SLURM_SUBMIT_DIR\"",
              "set -e\nsave() { rsync -a \"$TMPDIR/\" ~/out; }\ntrap save EXIT\n./a -o \"$TMPDIR/r\"",
              "./a --scratch \"$TMPDIR\" --out results",
              "./a\nstatus=$?\necho \"$status\"\nexit $status",
              "./a && echo done",
              "./a || exit 1\necho done",
              "case $1 in\n a) ./a ;;\n b) ./b ;;\nesac",
              "@-n 1\n@hetjob\n@-n 4 --mem-per-cpu=1G\nsrun ./a : ./b"})
            QTest::newRow(lines) << QString(lines);
    }
    void noFalseAlarm() {
        QFETCH(QString, lines);
        QString script = scriptWith(lines);
        // What is in a here-document or a comment does not count as having said it.
        script.replace("#SBATCH\n", "#SBATCH --mail-type=END\n");
        const QString found = findingsOf(checkScript(script)).remove(QRegularExpression("no-(memory|time):0 ?"));
        QCOMPARE(found, "");
    }

    void againstACluster_data() {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("findings");
        const auto row = [](const char* cluster, const char* lines, const char* findings) {
            QTest::newRow(lines) << QString(cluster) << QString(lines) << QString(findings);
        };
        row("pace-ice", "@--gres=gpu:A100:1 -C A100-80GB -c 8", "");
        row("pace-ice", "@-n 200 --mem-per-cpu=2G\nsrun ./a", "");
        row("pace-ice", "@--gres=gpu:v100:1", "unknown-gpu-type:1");
        row("pace-ice", "@--gres=gpu:V100:4 -c 8\ntorchrun a.py", "gpus-limit:1");
        row("pace-ice", "@--gres=gpu:V100:1\n@-c 20", "gpu-share:2");
        row("pace-ice", "@--gres=gpu:V100:1 -C A100-80GB", "nothing-fits:1");
        row("pace-ice", "@-C nvlnk", "unknown-feature:1");
        row("pace-ice", "@-J a\n@--mem=4T", "ram-capacity:2");
        row("pace-ice", "@-c 64\n@--time=9:00:00", "cpu-hours:2");
        row("pace-ice", "@--time=infinite", "time-limit:1 unlimited-time:1");
        row("pace-ice", "@--array=1000-1009", "array-index:1");
        row("pace-ice", "@-p ICE-CPU", "unknown-partition:1");
        row("bmrc", "@-p gpu_a100_80gb --gres=gpu:1", "account-required:0");
        row("bmrc", "@-p short --gres=gpu:1 -A gpu_kir.prj", "nothing-fits:1");
        row("bmrc", "@-p gpu_a100_80gb", "partition-without-gpu:1");
        row("bmrc", "@-p short\n@--time=2-0", "time-limit:2");
        row("bmrc", "@-p short,long --time=2-0", "");
    }
    void againstACluster() {
        QFETCH(QString, cluster);
        QFETCH(QString, lines);
        const CheckContext context{&clusterNamed(cluster)};
        QTEST(findingsOf(checkScript(scriptWith(lines), context)), "findings");
        applyEachFix(scriptWith(lines), context);
    }

    void theBadRequestDrawsAllSix() {
        const QString script = scriptWith("@--gres=gpu:H200:8 --cpus-per-task=4 --mem=16G --time=72:00:00");
        QCOMPARE(codesOf(checkScript(script, {&clusterNamed("pace-ice")})),
                 QStringList({"time-limit", "gpu-hours", "idle-gpus", "few-cores", "little-ram", "no-storage"}));
    }

    void againstWhatItUses() {
        const Sizing sizing = sizeOn("pace-ice", planWith("3.8 10G 20G - 2h"));
        const CheckContext context{&clusterNamed("pace-ice"), &sizing};
        const QString script = scriptWith("@-c 32\n@--mem=16G\n@--time=3:00:00\n@--gres=gpu:H200:1");
        const Diagnostics found = checkScript(script, context);
        QCOMPARE(findingsOf(found), "gpu-share:1 too-much:1 too-little:2 too-much:4");
        QVERIFY(withEdits(script, found[2].fixes[0].edits).contains("--mem=24G\n"));
    }

    void ourOwnScriptsDrawNothingNew() {
        RandomPlans random(3);
        int checked = 0;
        for (const char* name : {"pace-ice", "bmrc", "roihu", "delta", "archer2"}) {
            for (int round = 0; round < 400; ++round) {
                const Plan plan = random.next();
                const QString script = scriptOn(name, plan);
                if (script.isEmpty())
                    continue;
                ++checked;
                const Sizing sizing = sizeOn(name, plan);
                const CheckContext context{&clusterNamed(name), &sizing};
                for (const Diagnostic& found : checkScript(script, context))
                    QVERIFY2(codesOf(sizing.diagnostics).contains(found.code),
                             qPrintable(found.code + ' ' + found.message + '\n' + script));
                QCOMPARE(withCertainFixes(script, context), script);
            }
        }
        QVERIFY(checked > 600);
    }

    void fixingTwiceChangesNothing() {
        RandomScripts random(4);
        const CheckContext context{&clusterNamed("pace-ice")};
        int fixedCount = 0;
        for (int round = 0; round < 4000; ++round) {
            const QString script = random.next();
            const QString fixed = withCertainFixes(script, context);
            fixedCount += fixed != script ? 1 : 0;
            QVERIFY2(withCertainFixes(fixed, context) == fixed, qPrintable(script));
            for (const Diagnostic& found : checkScript(fixed, context))
                QVERIFY2(std::ranges::none_of(found.fixes, &Fix::isCertain), qPrintable(found.code + '\n' + script));
            applyEachFix(script, context);
        }
        QVERIFY(fixedCount > 1000);
    }

    void aDiffShowsOnlyWhatChanges() {
        QCOMPARE(unifiedDiff(u"1\n2\n3\n4\n5\n6\n7\n8\n9\n", u"1\nb\n3\n4\n5\n6\n7\n8\n9\n10\n"),
                 "@@ -1,4 +1,4 @@\n 1\n-2\n+b\n 3\n 4\n@@ -8,2 +8,3 @@\n 8\n 9\n+10\n");
        QCOMPARE(unifiedDiff(u"a\r\n", u"a\n"), "");
    }
};

QTEST_GUILESS_MAIN(CheckTest)
#include "check_test.moc"
