// What the development server gives as the service worker. A browser that has one from this address
// takes this as its update, and is then rid of it.

declare const self: {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: () => void): void;
};

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", () => self.registration.unregister());

export {};
