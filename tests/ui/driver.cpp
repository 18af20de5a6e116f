#include "tests/ui/driver.h"

#include "ui/background.h"
#include "ui/bare_display.h"
#include "ui/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QTimer>

namespace jobfit::testing {

Driver::Driver() {
    static ui::BareDisplay bareDisplay;
    QApplication::instance()->installEventFilter(&bareDisplay);
    ui::applyTheme(false);
    m_wizard.resize(800, 600);
    m_wizard.show();
    QVERIFY(QTest::qWaitForWindowActive(&m_wizard));
}

Driver::~Driver() {
    ui::writingPool()->waitForDone(5000);
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    // Between a dialog and its window, nothing has the focus for a moment.
    QTRY_VERIFY(QApplication::focusWidget() != nullptr);
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    // A shortcut shows its button pressed for a moment before it clicks.
    QTest::qWait(modifiers.testFlag(Qt::AltModifier) ? 200 : 0);
}

void Driver::type(const QString& text) {
    for (const QChar character : text) {
        if (character == '\t' || character == '\n')
            press(character == '\t' ? Qt::Key_Tab : Qt::Key_Return);
        else
            QTest::keyClicks(QApplication::focusWidget(), QString(character));
    }
    QCoreApplication::processEvents();
}

bool Driver::tabTo(const QString& name) {
    for (int presses = 0; presses < 80 && QApplication::focusWidget()->objectName() != name; ++presses)
        press(Qt::Key_Tab);
    return QApplication::focusWidget()->objectName() == name;
}

void Driver::enterPeaks(const QString& peaks) {
    type("\n\n" + peaks + '\n');
}

QString Driver::text(const QString& name) const {
    const QWidget* widget = shown(name);
    if (widget == nullptr)
        return "<" + name + " is not shown>";
    return widget->property(widget->property("plainText").isValid() ? "plainText" : "text").toString();
}

void Driver::willAnswer(const QList<Answer>& answers) {
    m_answers = answers;
    QTimer::singleShot(0, &m_wizard, [this] { answerNext(); });
}

void Driver::answerNext() {
    if (m_answers.isEmpty())
        return;
    QTimer::singleShot(50, &m_wizard, [this] { answerNext(); });
    QWidget* modal = QApplication::activeModalWidget();
    const auto* box = qobject_cast<QMessageBox*>(modal);
    if (box != nullptr && std::holds_alternative<QMessageBox::StandardButton>(m_answers.first())) {
        box->button(std::get<QMessageBox::StandardButton>(m_answers.takeFirst()))->click();
    } else if (modal != nullptr && std::holds_alternative<QDialog::DialogCode>(m_answers.first())) {
        if (const auto* diff = modal->findChild<QWidget*>("diff"))
            m_lastDiff = diff->property("plainText").toString();
        QTest::keyClick(modal, std::get<QDialog::DialogCode>(m_answers.takeFirst()) == QDialog::Accepted
                                   ? Qt::Key_Return
                                   : Qt::Key_Escape);
    } else if (modal != nullptr && modal->findChild<QLineEdit*>("fileNameEdit") != nullptr &&
               std::holds_alternative<QString>(m_answers.first())) {
        const QString path = std::get<QString>(m_answers.takeFirst());
        auto* name = modal->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, path.isEmpty() ? Qt::Key_Escape : Qt::Key_Return);
    }
}

} // namespace jobfit::testing
