#pragma once

#include <QObject>

namespace jobfit::ui {

/// Does for dialogs what a bare VNC session has no window manager to do: outlines each, gives it the keyboard as it
/// opens, and gives that back as it closes. In an inactive window no shortcut works. Install it on the application.
class BareDisplay : public QObject {
    Q_OBJECT

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace jobfit::ui
