module consumer {
    requires dev.ferrocl;
}
