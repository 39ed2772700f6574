/**
 * The database could not be reached, or did not confirm a write. A write is stored whole or not at all, but if the
 * connection broke during the commit it may have been stored.
 */
export class StorageError extends Error {}
