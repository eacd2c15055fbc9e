package dev.ferrocl.internal;

/** The way that a transfer's data takes. docs/transfers.md has the table. */
enum Route {
    PLAIN,
    MAPPED,
    STAGED;

    static Route of(Transfer transfer, HostRange host) {
        TransferTuning tuning = TransferTuning.current;
        boolean isArray = host instanceof HostRange.Elements;
        boolean worthMapping = isArray && tuning.isWorthMapping(transfer);
        boolean worthStaging = transfer.sizeBytes >= tuning.stagedFromBytes(isArray, transfer);
        if (!(worthMapping || worthStaging)
                || transfer.mayBeGated()
                // An event's times cover one command, so a transfer that may be profiled must be one.
                || (transfer.givesEvent() && transfer.queue.isProfiling())
                || (host instanceof HostRange.Direct direct && direct.isLent())) {
            return PLAIN;
        }
        DeviceState device = transfer.queue.device().root();
        if (tuning.alwaysDiscrete() || device.isDiscrete()) {
            return worthStaging && Staging.hasPaid(transfer.queue.context(), transfer.sizeBytes) ? STAGED : PLAIN;
        }
        return worthMapping && transfer.range.mapsWell(device) ? MAPPED : PLAIN;
    }
}
