#include "tests/support/environment.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace jobfit::testing;

/// What `cmake --install` leaves, used as users would.
class InstallTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_prefix = m_folder.filePath("a prefix");
    QString m_build = programPath("..");

    static QString faultOf(const Finished& done) { return done.status == 0 ? QString() : done.output + done.errors; }

    [[nodiscard]] QString cached(const QString& name) const {
        return "-D" + contentsOf(m_build + "/CMakeCache.txt")
                          .split('\n')
                          .filter(QRegularExpression('^' + name + ':'))
                          .value(0);
    }

private slots:
    void initTestCase() { QCOMPARE(faultOf(run("cmake", {"--install", m_build, "--prefix", m_prefix})), QString()); }

    void theExampleBuildsOutsideTheTree() {
        const QString build = m_folder.filePath("build");
        QCOMPARE(faultOf(run("cmake", {"-S", testPath("data/example"), "-B", build, "-G", "Ninja",
                                       "-DCMAKE_PREFIX_PATH=" + m_prefix, cached("CMAKE_CXX_COMPILER"),
                                       cached("CMAKE_CXX_FLAGS")})),
                 QString());
        QCOMPARE(faultOf(run("cmake", {"--build", build})), QString());
        QVERIFY(run(build + "/example", {}).output.contains("#SBATCH --gres=gpu:V100:1\n"));
        QVERIFY(contentsOf(testPath("../docs/library.md")).contains(contentsOf(testPath("data/example/example.cpp"))));
    }

    void aSitesDefaultsAreFoundInThePrefix() {
        writeFile(m_prefix + "/share/jobfit/clusters/lab.toml",
                  "title = 'Lab'\n[[tier]]\nname = 'a'\nnodes = 1\ncores = 8\nram = '8 GB'");
        QVERIFY(run(m_prefix + "/bin/jobfit-cli", {"cluster"}).output.contains("Lab"));
    }

    void bashCompletes() {
        const auto completed = [&](const QString& words) {
            const QString shell =
                R"(. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _jobfit_cli "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}")";
            return run("bash", QStringList{"-c", shell, m_prefix + "/share/bash-completion/completions/jobfit-cli"} +
                                   words.split(' '))
                .output.trimmed();
        };
        QCOMPARE(completed("jobfit-cli c"), "check cluster");
        QCOMPARE(completed("jobfit-cli plan --clu"), "--cluster");
        QCOMPARE(completed("jobfit-cli plan --cluster p"), "pace-ice");
        QCOMPARE(completed("jobfit-cli plan --workload llm-t"), "llm-training");
    }

    void theDesktopFilesAreValid() {
        if (!QFile::exists(programPath("jobfit")))
            QSKIP("built without the wizard");
        const Finished entry = run("desktop-file-validate", {m_prefix + "/share/applications/jobfit.desktop"});
        QCOMPARE(faultOf(entry) + entry.output, QString());
        const QString data = QDir(m_prefix + "/share/metainfo").entryInfoList(QDir::Files).value(0).filePath();
        const Finished validated = run("appstreamcli", {"validate", "--no-net", data});
        // AppStream 1.0 also wants a home page, which the project does not have.
        QCOMPARE(validated.output.split('\n').filter(QRegularExpression("^[EW]: (?!.*url-homepage-missing)")),
                 QStringList());
        QVERIFY2(validated.output.contains("Validation"), qPrintable(validated.errors));
    }
};

QTEST_GUILESS_MAIN(InstallTest)
#include "install_test.moc"
