#include "app/launch.h"
namespace tw {
cli::Status launchEditor(int &, char **, const QStringList &) { return cli::Status::Failure; }
cli::Status launchPlayer(int &, char **, const QStringList &) { return cli::Status::Failure; }
}
