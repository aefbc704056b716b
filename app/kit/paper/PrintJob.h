#pragma once

#include "app/kit/paper/Printout.h"

#include <QBuffer>
#include <QPagedPaintDevice>
#include <QTimer>

#include <memory>

class QPrinter;

namespace recre {

/// Paints a printout, a page at each turn of the event loop, as a large deck of photos takes many seconds. If it is
/// destroyed before the end, no PDF is saved, and a printer gets all the pages or none.
class PrintJob : public QObject {
    Q_OBJECT

public:
    /// Both throw a UserError. The file is a PDF, and is written at the end.
    PrintJob(Printout printout, QString path);
    PrintJob(Printout printout, const std::shared_ptr<QPrinter>& printer);
    ~PrintJob() override;
    Q_DISABLE_COPY_MOVE(PrintJob)

    /// Set up for that printout. Qt loads the system's printing library here, and not before.
    static std::shared_ptr<QPrinter> printerFor(const Printout& printout);

signals:
    void advanced(int pagesDone);
    /// Each with a sentence for the player.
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
    /// The device, unless that is a PDF.
    QPrinter* m_printer = nullptr;
    QPainter m_painter;
    QTimer m_turns;
    int m_done = 0;
};

} // namespace recre
