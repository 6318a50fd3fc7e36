/** Receives the current activity and, where known, its completed and total item counts. */
export type Progress = (activity: string, done?: number, total?: number) => void;
