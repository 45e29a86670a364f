export function withMaintenanceMode(settings, next) {
  return async (request) => {
    const { maintenance, banner } = await settings.get();
    if (maintenance) return { status: 503, body: banner };
    return next(request);
  };
}
