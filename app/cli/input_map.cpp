#include "app/cli/input_map.h"

#include "app/cli/report.h"
#include "core/conversion.h"

#include <QFileInfo>

namespace tw::cli {

Result<Converted, Status> inputMap(const QString &path, const Arguments &arguments)
{
    Result<Converted> input = importMap(path, arguments.context());
    if (!input) {
        const bool isReadable = QFileInfo(path).isFile() && QFileInfo(path).isReadable();
        fail(isReadable ? Message::verbatim("%1: %2").arg(path).arg(input.failure()) : input.failure());
        return isReadable ? Status::MapErrors : Status::Failure;
    }
    for (const Message &note : std::as_const(input->notes))
        printNote(printable(note.toString()));
    if (!input->map.settings.path.isEmpty()) {
        const Examined project = examineProject(input->map);
        for (const Diagnostic &mistake : project.diagnostics)
            printNote(oneLine(project.path, mistake));
    }
    return std::move(*input);
}

} // namespace tw::cli
