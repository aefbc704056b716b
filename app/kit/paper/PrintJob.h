#pragma once

#include "app/kit/paper/Printout.h"

#include <QBuffer>
#include <QPagedPaintDevice>
#include <QTimer>

#include <memory>

class QPrinter;

namespace recre {

/// Sends a Printout to a printer or a PDF for PrintPreview, one page per event loop turn, as a large photo deck takes
/// many seconds. If the job is destroyed early, no PDF is saved, and a printer gets all the pages or none.
class PrintJob : public QObject {
    Q_OBJECT

public:
    /// Starts a PDF, which is written to `path` at the end. Both constructors throw a UserError if they cannot start.
    PrintJob(Printout printout, QString path);
    PrintJob(Printout printout, const std::shared_ptr<QPrinter>& printer);
    ~PrintJob() override;
    Q_DISABLE_COPY_MOVE(PrintJob)

    /// A printer configured for `printout`. Qt loads the system's printing library at this call, and not before.
    static std::shared_ptr<QPrinter> printerFor(const Printout& printout);

signals:
    void advanced(int pagesDone);
    /// Like failed(), carries a sentence to show to the player.
    void succeeded(const QString& message);
    void failed(const QString& message);

private:
    void start();
    void paintPage();
    void finish();

    Printout m_printout;
    QString m_path;
    QBuffer m_pdf;
    std::shared_ptr<QPagedPaintDevice> m_device;
    /// `m_device` as a printer, or null when writing a PDF.
    QPrinter* m_printer = nullptr;
    QPainter m_painter;
    QTimer m_turns;
    int m_done = 0;
};

} // namespace recre
