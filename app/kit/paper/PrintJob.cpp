#include "app/kit/paper/PrintJob.h"

#include "core/play/Files.h"
#include "core/play/UserError.h"

#include <QFileInfo>
#include <QPdfWriter>
#include <QPrinter>

namespace recre {

PrintJob::PrintJob(Printout printout, QString path) : m_printout(std::move(printout)), m_path(std::move(path))
{
    m_pdf.open(QIODevice::WriteOnly);
    auto writer = std::make_shared<QPdfWriter>(&m_pdf);
    writer->setTitle(m_printout.title);
    writer->setCreator(QStringLiteral("Récré"));
    writer->setPageLayout({QPageSize(QPageSize::A4), m_printout.orientation, {}});
    m_device = std::move(writer);
    start();
}

PrintJob::PrintJob(Printout printout, const std::shared_ptr<QPrinter>& printer)
    : m_printout(std::move(printout)), m_device(printer), m_printer(printer.get())
{
    // Ignore the printer's margins, which are seldom symmetric and would misalign the backs of pages.
    m_printer->setFullPage(true);
    start();
}

PrintJob::~PrintJob()
{
    // Ending the painter would print a partial document, so abort, or paint the rest where the system cannot abort.
    if (m_printer != nullptr && m_painter.isActive()) {
        while (m_done < m_printout.pageCount && !m_printer->abort())
            paintPage();
    }
}

std::shared_ptr<QPrinter> PrintJob::printerFor(const Printout& printout)
{
    auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(printout.title);
    printer->setCreator(QStringLiteral("Récré"));
    printer->setPageSize(QPageSize(QPageSize::A4));
    printer->setPageOrientation(printout.orientation);
    printer->setDuplex(printout.hasBacks ? QPrinter::DuplexLongSide : QPrinter::DuplexNone);
    return printer;
}

void PrintJob::start()
{
    if (!m_painter.begin(m_device.get()))
        throw UserError(tr("l’impression n’a pas pu commencer ; vérifiez l’imprimante ou le fichier choisi"));
    connect(&m_turns, &QTimer::timeout, this, [this] {
        paintPage();
        emit advanced(m_done);
        if (m_done == m_printout.pageCount)
            finish();
    });
    m_turns.start(0);
}

void PrintJob::paintPage()
{
    if (m_done > 0)
        m_device->newPage();
    const bool isReversed = m_printer != nullptr && m_printer->pageOrder() == QPrinter::LastPageFirst;
    m_printout.paint(m_painter, m_painter.viewport(), isReversed ? m_printout.pageCount - 1 - m_done : m_done);
    ++m_done;
}

void PrintJob::finish()
{
    m_turns.stop();
    const bool hasEnded = m_painter.end();
    if (m_printer != nullptr) {
        if (hasEnded && m_printer->printerState() != QPrinter::Error)
            emit succeeded(tr("Le document est envoyé à l’impression."));
        else
            emit failed(tr("L’impression a échoué. Vérifiez l’imprimante, ou enregistrez un PDF."));
        return;
    }
    try {
        Files::write(m_path, m_pdf.data());
        emit succeeded(tr("Le document est enregistré dans « %1 ».").arg(QFileInfo(m_path).fileName()));
    } catch (const UserError& error) {
        emit failed(error.saving(m_path).sentence());
    }
}

} // namespace recre
