/** Called while a frame is being made, it runs the task once the browser has laid that frame out and painted it. */
export function afterFrame(task: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = (): void => {
    port1.close();
    task();
  };
  port2.postMessage(undefined);
}
